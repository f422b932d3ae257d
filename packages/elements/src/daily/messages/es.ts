import type { Translation } from '../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  dailyOf: 'Reto · {date}',
  practiceOf: 'Práctica · {date}',
  firstTryCounts: 'Cuenta tu primer intento.',
  firstTryUsed: 'Ya has usado tu primer intento.',
  firstTryWas: 'Primer intento: {scoreName} {score}.',
  streakIs: 'Días seguidos: {count}.',
  firstTry: '1.er intento',
  dailyStreak: 'Días seguidos',
  playToday: 'Reto de hoy',
  share: 'Compartir',
  copied: 'Copiado',
  copyByHand: 'Tu resultado, para copiar',
  dailyPost: '{title} #{number} · {scoreName} {score}',
  quitFirstTry: 'Es tu primer intento. Terminará sin puntos, y los demás serán de práctica.',
  practiseDaily: 'Practicar',
};
