// Reads a page through its shadow roots and slots. There are no styles here, so only the markup hides anything.
const INLINE = /^(a|b|bdi|em|i|small|span|strong)$/;
const UNSEEN = /^(noscript|script|style|template)$/;

function isShown(node) {
  if (node.nodeType !== node.ELEMENT_NODE) return node.nodeType === node.TEXT_NODE;
  if (UNSEEN.test(node.localName) || node.hasAttribute('hidden') || node.hasAttribute('inert')) return false;
  if (node.style?.display === 'none') return false;
  return node.localName !== 'dialog' || node.open;
}

function childrenOf(node) {
  const assigned = node.localName === 'slot' ? node.assignedNodes() : [];
  const children = assigned.length > 0 ? assigned : [...(node.shadowRoot ?? node).childNodes];
  return children.filter(isShown);
}

function rawText(node, leftOut) {
  if (node === leftOut) return ' ';
  if (node.nodeType === node.TEXT_NODE) return node.data;
  const text = childrenOf(node)
    .map((child) => rawText(child, leftOut))
    .join('');
  return node.localName && !INLINE.test(node.localName) ? ` ${text} ` : text;
}

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

export const textOf = (node) => tidy(rawText(node));

/** All on show under `node` that matches. */
export function findAll(node, selector) {
  return childrenOf(node).flatMap((child) => [
    ...(child.matches?.(selector) ? [child] : []),
    ...findAll(child, selector),
  ]);
}

export function nameOf(element) {
  const given = element.getAttribute('aria-label') ?? element.ariaLabel;
  if (given) return given;
  const label = element.closest('label');
  return label ? tidy(rawText(label, element)) : textOf(element);
}
