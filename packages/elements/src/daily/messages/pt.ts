import type { Translation } from '../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  dailyOf: 'Do dia · {date}',
  practiceOf: 'Treino · {date}',
  firstTryCounts: 'Vale a sua primeira tentativa.',
  firstTryUsed: 'Você já usou a primeira tentativa.',
  firstTryWas: 'Primeira tentativa: {scoreName} {score}.',
  streakIs: 'Dias seguidos: {count}.',
  firstTry: '1ª tentativa',
  dailyStreak: 'Dias seguidos',
  playToday: 'Jogo de hoje',
  share: 'Compartilhar',
  copied: 'Copiado',
  copyByHand: 'Seu resultado, para copiar',
  dailyPost: '{title} #{number} · {scoreName} {score}',
  quitFirstTry: 'Esta é a sua primeira tentativa. Ela termina sem pontos, e as outras serão treino.',
  practiseDaily: 'Treinar',
};
