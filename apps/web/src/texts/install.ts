import type { Catalogue } from './catalogue.js';
import { fill } from './fill.js';

/** Puts a page into a language. The build has written it in English, and marked where each text came from. */
export function install(language: string, texts: Catalogue): void {
  Object.assign(globalThis, { arcadeTexts: texts });
  document.documentElement.lang = language;

  for (const element of document.querySelectorAll<HTMLElement>('[data-texts]')) {
    const templates = JSON.parse(element.dataset.texts ?? '') as Record<string, string>;
    for (const [name, template] of Object.entries(templates)) {
      if (name === 'text') element.textContent = fill(template, texts);
      else element.setAttribute(name, fill(template, texts));
    }
  }
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const { nodeValue: template, nextSibling: english } = comments.currentNode;
    if (template?.startsWith('{{') && english) english.nodeValue = fill(template, texts);
  }
}
