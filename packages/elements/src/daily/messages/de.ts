import type { Translation } from '../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  dailyOf: 'Rätsel · {date}',
  practiceOf: 'Übung · {date}',
  firstTryCounts: 'Dein erster Versuch zählt.',
  firstTryUsed: 'Deinen ersten Versuch hattest du schon.',
  firstTryWas: 'Erster Versuch: {scoreName} {score}.',
  streakIs: 'Tage in Folge: {count}.',
  firstTry: '1. Versuch',
  dailyStreak: 'Tage in Folge',
  playToday: 'Tagesrätsel',
  share: 'Teilen',
  copied: 'Kopiert',
  copyByHand: 'Dein Ergebnis zum Kopieren',
  dailyPost: '{title} #{number} · {scoreName} {score}',
  quitFirstTry: 'Das ist dein erster Versuch. Er endet ohne Punkte, und weitere sind nur Übung.',
  practiseDaily: 'Üben',
};
