import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Entrer au classement',
  joinAgain: 'Se réinscrire au classement',
  sending: 'Envoi de ton résultat…',
  sent: 'Résultat envoyé',
  sentToRoom: 'Résultat envoyé à la salle',
  nameAgain: 'Résultat gardé. Appuie sur «\u00a0Au suivant\u00a0» et retape ton nom',
  notTaken: 'Résultat refusé, mais gardé',
  waitingInPage: 'Envoi en attente. Garde la page ouverte',
  waiting: 'Résultat gardé, envoi plus tard',
  rank: 'Ton rang\u00a0: {rank}',
  roomGone:
    'Un résultat n’a pas pu être envoyé, car sa salle a été supprimée. Il est gardé sur cet appareil.',
  refused: 'Le tableau des scores a refusé un résultat. {why} Le résultat est gardé sur cet appareil.',
};
