import { menu, type Choice } from '@orbit-arcade/elements/design';
import { nothing, type TemplateResult } from 'lit';
import { wordLanguages } from '../games/editions.js';
import { LANGUAGES } from '../i18n/languages.js';
import { wordsText } from '../i18n/messages/index.js';
import { chooseLanguage, chooseWords, wordsLanguage } from '../services/storage/language-choices.js';
import { navText } from '../ui/messages/index.js';

export function languageChoices(codes: readonly string[] = Object.keys(LANGUAGES)): Choice<string>[] {
  return Object.entries(LANGUAGES)
    .filter(([code]) => codes.includes(code))
    .map(([code, name]) => [code, name, code]);
}

export function languageMenu(): TemplateResult {
  return menu(navText.language, languageChoices(), document.documentElement.lang, chooseLanguage);
}

/** For one game, or for all. */
export function wordsMenu(game?: string): TemplateResult | typeof nothing {
  const choices = languageChoices(wordLanguages(game));
  return choices.length > 0 ? menu(wordsText.label, choices, wordsLanguage, chooseWords) : nothing;
}
