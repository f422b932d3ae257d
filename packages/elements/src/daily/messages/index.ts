import type { GameTexts } from '../../i18n/language.js';
import { loadTranslation, type Translation, type Translations } from '../../i18n/translations.js';
import * as english from './en.js';

type Texts = Translation<typeof english>;
type MessageSets = GameTexts['english'];

const TRANSLATIONS: Translations<Texts> = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  pt: () => import('./pt.js'),
};

/** A game may word any of a daily's texts itself. Two of them stand in for the game's, before and after the first try. */
function setsOf(daily: Texts, game: MessageSets): MessageSets {
  const worded = Object.entries(daily.messages).map(([name, text]) => [name, game.messages?.[name] ?? text]);
  const messages = Object.fromEntries(worded) as Texts['messages'];
  const { quitFirstTry, practiseDaily: practise } = messages;
  return {
    messages,
    firstTry: { quitWarning: quitFirstTry },
    practice: { start: practise, playAgain: practise, startOver: practise },
  };
}

/** A daily's texts, in just the languages that its game has. */
export function textsFor(game: GameTexts): GameTexts {
  const loaders = Object.entries(game.translations).map(([language, loadGame]) => {
    async function load(): Promise<MessageSets> {
      const [daily = english, own] = await Promise.all([loadTranslation(TRANSLATIONS, language), loadGame()]);
      return setsOf(daily, own);
    }
    return [language, load] as const;
  });
  return { english: setsOf(english, game.english), translations: Object.fromEntries(loaders) };
}
