import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Classement',
  mode: 'Type de partie',
  ownRank: 'Tu es numéro {rank} ici. {scoreName}\u00a0: {score}',
  period: 'Quand',
  periods: { day: 'Aujourd’hui', week: 'Semaine', all: 'Toujours' },
  empty: 'Il n’y a encore personne. À toi de commencer\u00a0!',
  rank: 'Place',
  player: 'Nom',
  you: '(toi)',
  watch: 'Revoir cette partie',
  playingAs: 'Tu joues sous le pseudo',
  manage: 'Modifier',
  haveCode: 'J’ai un code de secours',
  joined: 'Inscription réussie.',
  joinedAndClaimed: 'Inscription réussie. Le classement a reçu ta partie.',
  joinedAndWaiting: 'Inscription réussie. Ta partie n’est pas encore arrivée au classement.',
  notRanked: 'Sans classement',
  game: 'Jeu',
  counts: 'Pour le classement',
  chooseName: 'Touche un nom pour revoir sa partie.',
  invitation: 'Rejoins le classement',
  addYourScore: 'Ajoute ton score',
  otherGameFirst:
    'Tu as une autre partie en cours. Termine-la ou abandonne-la pour jouer celle que tu as choisie.',
};

export const account: Translation<typeof en.account> = {
  pitch:
    'Il te faut juste un pseudo. Tout le monde peut le voir, et revoir tes parties pour le classement. Tes autres parties y sont aussi gardées, en privé, pour tes autres appareils.',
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
    'Les parties et les records de cet appareil seront partagés avec {name}, et tes parties pour le classement compteront pour ce profil.',
  switchWarning:
    'Cet appareil utilise le profil {current}. Une fois associé, il passera au profil {next}, qui recevra ses parties et ses records. Sans son code de secours, le profil {current} sera perdu.',
  confirmLink: 'Associer',
  linked: 'Cet appareil est associé, et tes parties et tes records sont là.',
  linkedInPart:
    'Cet appareil est associé. Tes parties et tes records ne sont pas encore tous là. Ils arriveront lors d’une prochaine visite.',
  unknown:
    'Le classement ne reconnaît pas ce profil pour le moment. Il a peut-être été supprimé, ou le serveur a un problème. Rien n’a été effacé ici.',
  hidden: 'La personne qui gère le classement a masqué ce profil\u00a0: ses parties n’y apparaissent pas.',
  forget: 'Oublier ce profil',
  askToForget: 'Oublier ce profil\u00a0?',
  forgetWarning:
    'Cet appareil effacera sa clé, et tu pourras te réinscrire. Si le profil revient, seul son code de secours permettra d’y accéder.',
  safariAdvice: 'Note ton code de secours, qui est sur la page Progrès.',
  delete: 'Supprimer mon profil',
  askToDelete: 'Supprimer ton profil\u00a0?',
  deleteWarning:
    'Ton pseudo, tes parties, tes records et ta place dans les clubs quitteront le classement pour de bon. Tes appareils gardent leurs parties.',
  confirmDelete: 'Supprimer',
  deleted: 'Tout ce qui te concerne a été effacé du classement.',
  aboutSync:
    'Tes parties, tes défis du jour et tes jours de suite te suivent sur chaque appareil que tu associes.',
  notSynced: 'Tes parties n’ont pas pu être mises à jour pour le moment. {why}',
  syncOffer:
    'Le classement peut garder toutes tes parties, en privé, pour qu’elles te suivent sur tes autres appareils.',
  beginSync: 'Y garder mes parties',
};
