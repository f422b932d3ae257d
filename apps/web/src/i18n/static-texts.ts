// The texts that the build writes into a page's HTML, in English.
import { textAt } from './localize.js';

/** Replaces each name such as `{{nav.make}}` with its text. `{{nav.playGame:spaceman.title}}` gives one text to another as `game`. */
export function fillTemplate(template: string): string {
  return template.replace(/{{([\w.]+)(?::([\w.]+))?}}/g, (_, name: string, game?: string) =>
    textAt(name.split('.'), game ? { game: textAt(game.split('.')) } : {}),
  );
}

/** Writes them again in the page's language. The build has marked where each came from. */
export function translateStaticTexts(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-texts]')) {
    const templates = JSON.parse(element.dataset.texts ?? '') as Record<string, string>;
    for (const [name, template] of Object.entries(templates)) {
      if (name === 'text') element.textContent = fillTemplate(template);
      else element.setAttribute(name, fillTemplate(template));
    }
  }
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const { nodeValue: template, nextSibling: english } = comments.currentNode;
    if (template?.startsWith('{{') && english) english.nodeValue = fillTemplate(template);
  }
}
