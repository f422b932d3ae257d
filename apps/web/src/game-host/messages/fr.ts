import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const gamePage: Translation<typeof en.gamePage> = {
  menu: 'Menu',
  switchFrom: { dark: 'Couleurs claires', light: 'Couleurs sombres' },
  freePlay: 'Jeu libre',
  dailyPuzzle: 'Défi du jour',
  ownGame: 'Un jeu créé pour toi',
  editOwnGame: 'Modifier ce jeu (montre ses mots)',
  madeRoom: 'Faute de place, certaines parties ne peuvent plus être revues. Tous tes scores sont là.',
  otherGames: 'Autres jeux',
};

export const result: Translation<typeof en.result> = {
  shareFirstTry: 'Partager le 1er essai',
  compare: 'Comparer',
  toBeatShort: 'À battre\u00a0: {score}',
  title: 'Résultat',
  toBeat: '{scoreName} à battre\u00a0: {score}',
  against: 'Premiers essais\u00a0: toi {mine}, ton adversaire {theirs}.',
  nowPractice: '{toBeat}. Premier essai non terminé\u00a0: place à l’entraînement.',
  quitWarning:
    'Seul ton premier essai est comparé à celui de ton adversaire. Si tu quittes, tu n’auras pas de score à comparer.',
  won: 'Tu gagnes\u00a0!',
  drawn: 'Match nul.',
  lost: 'Ton adversaire gagne.',
  you: 'Toi',
  friend: 'Adversaire',
  firstTry: 'Premier essai',
  watchOf: 'Revoir la partie\u00a0: {who}',
  challenge: 'Proposer un duel',
  dailyOf: 'défi du {date}',
  invitation: 'Tu peux faire mieux\u00a0? {link}',
  noReplay:
    'Cette partie ne peut pas être revue sur cet appareil\u00a0: il n’y a donc pas de lien à partager.',
  post: 'Ton résultat, à partager',
  race: 'Invite quelqu’un à faire la course avec toi',
};
