import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Tableau des scores',
  mode: 'Mode',
  ownRank: 'Tu es numéro {rank} ici. {scoreName}\u00a0: {score}',
  period: 'Période',
  periods: { day: 'Aujourd’hui', week: 'Semaine', all: 'Général' },
  empty: 'Il n’y a encore personne dans ce classement.',
  rank: 'Rang',
  player: 'Nom',
  you: '(toi)',
  watch: 'Regarder cette partie',
  playingAs: 'Tu joues sous le pseudo',
  manage: 'Gérer',
  haveCode: 'J’ai un code de secours',
  joined: 'Inscription réussie.',
  joinedAndClaimed: 'Inscription réussie. Le tableau des scores a reçu ta partie.',
  joinedAndWaiting: 'Inscription réussie. Cette partie n’est pas encore arrivée au classement.',
  notRanked: 'Non classée',
  game: 'Jeu',
  counts: 'Pour le classement',
  chooseName: 'Choisis un nom pour voir sa partie.',
  invitation: 'Ajoute ton nom',
  addYourScore: 'Ajoute ton score',
};

export const account: Translation<typeof en.account> = {
  pitch:
    'Un pseudo suffit pour t’inscrire\u00a0: pas d’e-mail, pas de pistage. Ton pseudo, tes scores classés et leurs replays sont publics.',
  nickname: 'Pseudo',
  join: 'S’inscrire',
  rename: 'Renommer',
  renamed: 'Pseudo modifié.',
  code: 'Code de secours',
  showCode: 'Voir mon code de secours',
  aboutCode:
    'Il sert à associer un autre appareil, ou à restaurer celui-ci. Garde-le pour toi\u00a0: toute personne qui l’a peut jouer sous ton nom.',
  qrCode: 'Code QR pour associer un autre appareil',
  unknownCode: 'Aucun profil n’a ce code de secours. Vérifie-le et réessaie.',
  link: 'Associer cet appareil',
  askToLink: 'Associer cet appareil\u00a0?',
  linkWarning:
    'Les records de cet appareil seront partagés avec {name}, et tes parties classées compteront pour ce profil.',
  switchWarning:
    'Cet appareil utilise le profil {current}. Une fois associé, il passera au profil {next}, qui recevra ses records. Sans son code de secours, le profil {current} sera perdu.',
  confirmLink: 'Associer',
  linked: 'Cet appareil est associé, et tes records sont là.',
  linkedWithoutBests:
    'Cet appareil est associé. Tes records n’ont pas encore pu être récupérés\u00a0: ils arriveront lors d’une prochaine visite.',
  unknown:
    'Le tableau des scores ne reconnaît pas ce profil pour le moment. Il a peut-être été supprimé, ou le serveur a un problème. Rien n’a été effacé ici.',
  hidden:
    'La personne qui gère le tableau des scores a masqué ce profil\u00a0: ses parties ne sont dans aucun classement.',
  forget: 'Oublier ce profil',
  askToForget: 'Oublier ce profil\u00a0?',
  forgetWarning:
    'Cet appareil effacera sa clé, et tu pourras te réinscrire. Si le profil revient, seul son code de secours permettra d’y accéder.',
  safariAdvice: 'Note ton code de secours, qui est sur la page Progrès.',
  delete: 'Supprimer mon profil',
  askToDelete: 'Supprimer ton profil\u00a0?',
  deleteWarning:
    'Ton pseudo, tes rangs, tes replays et tes records quitteront le tableau des scores pour de bon.',
  confirmDelete: 'Supprimer',
  deleted: 'Tout ce qui te concerne a été effacé du tableau des scores.',
};
