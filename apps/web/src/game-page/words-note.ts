import { wordLanguages } from '../games/editions.js';
import { wordsLanguage } from '../stores/languages.js';
import { text } from '../texts/index.js';

/** Such as "French words". It is empty if a game has no words, or if they and the page are all in English. */
export function wordsNote(game: string): string {
  const isAllEnglish = wordsLanguage === 'en' && document.documentElement.lang === 'en';
  return isAllEnglish || wordLanguages(game).length === 0 ? '' : text.words.in(wordsLanguage);
}
