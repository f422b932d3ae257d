import type { Translation } from '../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  dailyOf: 'Défi · {date}',
  practiceOf: 'Entraînement · {date}',
  firstTryCounts: 'Ton premier essai compte.',
  firstTryUsed: 'Tu as déjà fait ton premier essai.',
  firstTryWas: 'Premier essai\u00a0: {scoreName} {score}.',
  streakIs: 'Jours de suite\u00a0: {count}.',
  firstTry: '1er essai',
  dailyStreak: 'Jours de suite',
  playToday: 'Défi du jour',
  share: 'Partager',
  copied: 'Copié',
  copyByHand: 'Ton résultat, à copier',
  dailyPost: '{title} #{number} · {scoreName} {score}',
  quitFirstTry: 'C’est ton premier essai. Il finira sans score, et les suivants seront des entraînements.',
  practiseDaily: 'S’entraîner',
};
