// A game's words may be in another language than its texts. Where one stands inside a text, it is marked, so that a
// screen reader says it in its own language and a browser that translates the page leaves it alone.
import { html, type TemplateResult } from 'lit';

/** Unicode promises that no text has this. */
const MARK = '\ufdd0';

/** Marks a word or a letter that is to go into a text. */
export function asWord(word: string): string {
  return MARK + word + MARK;
}

/** For where there can be no markup, such as an attribute. */
export function unmarked(text: string): string {
  return text.replaceAll(MARK, '');
}

export function withWords(text: string, language: string): (string | TemplateResult)[] {
  const word = (part: string): TemplateResult => html`<span lang=${language} translate="no">${part}</span>`;
  return text.split(MARK).map((part, place) => (place % 2 === 0 ? part : word(part)));
}
