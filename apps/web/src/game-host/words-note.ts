import { wordLanguages } from '../games/editions.js';
import { wordsLanguage } from '../services/storage/language-choices.js';
import { text } from '../texts/index.js';

/** Such as "French words". It is empty if a game has no words, or if nothing here is in any language but English. */
export function wordsNote(game: string, language = wordsLanguage): string {
  const isAllEnglish = [language, wordsLanguage, document.documentElement.lang].every(
    (each) => each === 'en',
  );
  return isAllEnglish || wordLanguages(game).length === 0 ? '' : text.words.in(language);
}
