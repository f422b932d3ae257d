import { shared } from '../chrome/messages/en.js';
import type { Message } from '../i18n/format.js';
import type { GameTexts } from '../i18n/language.js';
import { loadTranslation, type Translations } from '../i18n/translations.js';

/** A game's own texts in one language, by name. */
export interface OwnTexts {
  readonly [name: string]: Message;
  readonly title: string;
  /** The rules, one a line. */
  readonly help: string;
}

const SHARED: Translations<{ shared: Readonly<Record<string, Message>> }> = {
  de: () => import('../chrome/messages/de.js'),
  es: () => import('../chrome/messages/es.js'),
  fr: () => import('../chrome/messages/fr.js'),
  pt: () => import('../chrome/messages/pt.js'),
};

/** Adds the texts of the box to a game's own. Whatever a translation lacks is in English. */
export function gameTexts(
  english: OwnTexts,
  translations: Readonly<Record<string, () => Partial<OwnTexts> | Promise<Partial<OwnTexts>>>> = {},
): GameTexts {
  const loaders = Object.entries(translations).map(([language, loadOwn]) => {
    async function load(): Promise<GameTexts['english']> {
      const [box, own] = await Promise.all([loadTranslation(SHARED, language), loadOwn()]);
      return { messages: { ...shared, ...box?.shared, ...english, ...(own as OwnTexts) } };
    }
    return [language, load] as const;
  });
  return { english: { messages: { ...shared, ...english } }, translations: Object.fromEntries(loaders) };
}
