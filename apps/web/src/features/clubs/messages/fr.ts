import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const clubs: Translation<typeof en.clubs> = {
  title: 'Clubs',
  pitch: 'Joue aux défis du jour en famille ou entre amis, et regarde les résultats de chacun.',
  yours: 'Tes clubs',
  make: 'Créer un club',
  name: 'Nom du club',
  yourNickname: 'Ton pseudo',
  invited:
    'On t’invite dans ce club. Ses membres verront ton pseudo et tes résultats aux défis du jour, et pourront revoir ces parties.',
  join: 'Rejoindre le club',
  joinAs: 'Rejoindre avec le pseudo {name}',
  hidden: 'A joué',
  gaveUp: 'Pas fini',
  aboutDay: 'Finis un défi pour voir les résultats des autres. Touche ensuite un nom pour revoir sa partie.',
  week: 'La semaine, jusqu’au {date}',
  stars: 'Étoiles',
  played: 'Défis',
  aboutWeek:
    'Le meilleur score de chaque défi gagne une étoile, si au moins deux membres y ont joué. La semaine commence le lundi.',
  invite: 'Inviter quelqu’un',
  link: 'Toute personne qui a ce lien peut rejoindre le club',
  changeLink: 'Changer le lien',
  askToChange: 'Changer le lien\u00a0?',
  changeWarning: 'L’ancien lien ne fera plus entrer personne. Les membres restent.',
  manage: 'Membres et quitter le club',
  remove: 'Retirer',
  askToRemove: 'Retirer {name}\u00a0?',
  removeWarning:
    'Avec ce lien, cette personne ne pourra revenir que sous un nouveau profil. Pour l’éviter, change aussi le lien.',
  leave: 'Quitter le club',
  askToLeave: 'Quitter ce club\u00a0?',
  leaveWarning: 'Ses membres ne verront plus tes résultats. Tu peux revenir avec son lien.',
  nextOwner: '{name} s’occupera du club à ta place.',
  lastOut: 'Tu es son seul membre, donc le club sera supprimé.',
  needsSync:
    'Pour être dans un club, le classement garde toutes tes parties. Les membres ne voient que tes défis du jour.',
  notSyncing: 'Cet appareil n’envoie pas encore tes résultats. Active-le dans Progrès, avec tes données.',
  dayBefore: 'Le jour d’avant',
  nextDay: 'Le jour d’après',
};
