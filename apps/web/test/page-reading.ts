// Reads a page through its shadow roots and slots. There are no styles here, so only the markup hides anything.
const INLINE = /^(a|b|bdi|em|i|small|span|strong)$/;

function isShown(node) {
  if (node.nodeType !== node.ELEMENT_NODE) return node.nodeType === node.TEXT_NODE;
  if (node.localName === 'style' || node.hasAttribute('hidden') || node.hasAttribute('inert')) return false;
  return node.localName !== 'dialog' || node.open;
}

function childrenOf(node) {
  const assigned = node.localName === 'slot' ? node.assignedNodes() : [];
  const children = assigned.length > 0 ? assigned : [...(node.shadowRoot ?? node).childNodes];
  return children.filter(isShown);
}

function rawText(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  const text = childrenOf(node).map(rawText).join('');
  return node.localName && !INLINE.test(node.localName) ? ` ${text} ` : text;
}

export const textOf = (node) => rawText(node).replace(/\s+/g, ' ').trim();

/** All on show under `node` that matches. */
export function findAll(node, selector) {
  return childrenOf(node).flatMap((child) => [
    ...(child.matches?.(selector) ? [child] : []),
    ...findAll(child, selector),
  ]);
}

export const nameOf = (element) =>
  element.getAttribute('aria-label') ?? element.ariaLabel ?? textOf(element.closest('label') ?? element);
