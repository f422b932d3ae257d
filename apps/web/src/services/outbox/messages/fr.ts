import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Mettre ce score au classement',
  joinAgain: 'Se réinscrire pour ajouter ce score',
  sending: 'Envoi de ton résultat…',
  sent: 'Résultat envoyé',
  sentToRoom: 'Résultat envoyé à ton prof',
  nameAgain: 'Résultat gardé. Appuie sur «\u00a0Au suivant\u00a0» et reconnecte-toi',
  notTaken: 'Ton résultat n’a pas été accepté. Il est gardé ici',
  waitingInPage: 'Envoi en attente. Garde la page ouverte',
  waiting: 'Résultat gardé. Il sera envoyé plus tard',
  rank: 'Tu es numéro {rank}',
  roomGone:
    'Un résultat n’a pas pu être envoyé, car ton prof a supprimé ce travail. Le résultat est gardé sur cet appareil.',
  refused: 'Le classement a refusé un résultat. {why} Le résultat est gardé sur cet appareil.',
};
