import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing } from 'lit';
import type { Content } from '../../../host/index.js';
import { asWord, withWords } from '../../../i18n/game-words.js';
import type { SpacemanContext } from './descriptions.js';

const LONG_CLUE = 60;
export const BLANKS = /_{2,}/g;

/** Little words that give a language away. */
const COMMON_WORDS: Readonly<Partial<Record<string, RegExp>>> = {
  de: / (der|die|das|ein|eine|und|ist|mit|von|zu|man|nicht) /g,
  en: / (the|an?|of|to|is|and|or|that|you|with|it|in|for) /g,
  es: / (el|la|los|las|un|una|de|que|y|es|con|para|se) /g,
  fr: / (le|la|les|un|une|de|des|du|que|qui|et|est|avec|pour|on) /g,
  it: / (il|lo|la|gli|un|una|di|che|è|con|per|si) /g,
  pt: / (o|os|um|uma|de|do|da|que|é|com|para|se) /g,
};

function countCommonWords(text: string, language: string): number {
  const pattern = COMMON_WORDS[language.slice(0, 2)];
  return (pattern && ` ${text.toLowerCase().replaceAll(' ', '  ')} `.match(pattern)?.length) ?? 0;
}

function isLatin(text: string): boolean {
  return /\p{sc=Latin}/u.test(text);
}

/**
 * A built-in clue, and a sentence with the word in it, are in the language of the word. Any other is in the language
 * that its list names. Failing that it is a translation into the page's, unless it looks like a definition in the word's.
 */
export function languageOfClue(game: SpacemanContext, { clue, language, keyboard }: SpacemanView): string {
  const { words, clueLanguage } = game.options ?? {};
  if (!words || !clue || clue.match(BLANKS)) return language;
  if (clueLanguage) return clueLanguage;
  const ofPage = game.language.around.toLowerCase() || 'en';
  if (ofPage.split('-')[0] === language.split('-')[0]) return language;
  const isInWordsScript =
    !isLatin(clue) &&
    keyboard.some(({ letter }) => !isLatin(letter) && /\p{L}/u.test(letter) && clue.includes(letter));
  return isInWordsScript || countCommonWords(clue, language) > countCommonWords(clue, ofPage)
    ? language
    : ofPage;
}

export function hasLongClue({ clue }: SpacemanView): boolean {
  return (clue?.length ?? 0) > LONG_CLUE;
}

/** A browser must not translate a clue, since that may be the answer. */
export function clueLine(game: SpacemanContext, view: SpacemanView): Content {
  const { clue } = view;
  if (!clue) return nothing;
  const line = withWords(game.text('clue', { clue: asWord(clue) }), languageOfClue(game, view));
  return html`<p class="clue ${hasLongClue(view) ? 'long' : ''}">${line}</p>`;
}
