import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const gamePage: Translation<typeof en.gamePage> = {
  menu: 'Menu',
  switchFrom: { dark: 'Thème clair', light: 'Thème sombre' },
  freePlay: 'Jeu libre',
  dailyPuzzle: 'Défi du jour',
  ownGame: 'Un jeu créé pour toi',
  editOwnGame: 'Modifier ce jeu (montre ses mots)',
  madeRoom: 'Faute de place, certains replays n’ont pas été gardés. Tous tes scores sont là.',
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
  watchOf: 'Regarder\u00a0: {who}',
  challenge: 'Proposer un duel',
  dailyOf: 'défi du {date}',
  invitation: 'Tu peux faire mieux\u00a0? {link}',
  noReplay: 'Le replay de cette partie n’est pas sur cet appareil\u00a0: il n’y a pas de lien à partager.',
};
