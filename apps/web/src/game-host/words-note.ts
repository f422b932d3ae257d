import { wordLanguages } from '../games/editions.js';
import { languageName } from '../i18n/languages.js';
import { wordsText } from '../i18n/messages/index.js';
import { wordsLanguage } from '../services/storage/language-choices.js';

/** Such as "French words". It is empty if a game has no words, or if nothing here is in any language but English. */
export function wordsNote(game: string, language = wordsLanguage): string {
  const isAllEnglish = [language, wordsLanguage, document.documentElement.lang].every(
    (each) => each === 'en',
  );
  return isAllEnglish || wordLanguages(game).length === 0
    ? ''
    : wordsText.in({ language: languageName(language) });
}
