import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Parties jouées',
  streak: 'Jours de suite',
  longestStreak: 'Record de jours',
  bests: 'Tes records',
  mode: 'Type de partie',
  nothingYet: 'Pas encore de partie.',
  games: 'Parties, les plus récentes d’abord',
  when: 'Quand',
  replay: 'À revoir',
  watchOf: 'Revoir la partie du {when}',
  missedWords: 'Mots manqués',
  replayRemoved: 'Effacée',
  kinds: { daily: 'défi du jour', practice: 'entraînement', challenge: 'duel', own: 'jeu créé pour toi' },
  whenAndKind: '{when} ({kind})',
  more: 'Voir plus',
  chart: {
    one: 'Graphique du dernier score. Les chiffres sont dans le tableau ci-dessous.',
    other: 'Graphique des {count} derniers scores. Les chiffres sont dans le tableau ci-dessous.',
  },
  noTrend: 'Après {fewest} parties comme celle-ci, tu verras si tu progresses.',
  trends: {
    up: 'Tu progresses.',
    steady: 'Tu fais à peu près pareil.',
    down: 'Tes scores ont un peu baissé ces derniers temps.',
  },
  averages:
    'Sur tes {games} dernières parties, ta moyenne est de {lately}. Sur les {games} d’avant, elle était de {before}.',
  setAside: 'Parties enregistrées qui n’ont pas pu être lues\u00a0: {records}. Les autres sont là.',
  removed:
    'Parties qui ne peuvent plus être revues, faute de place\u00a0: {replays}. Leurs scores sont gardés.',
  best: 'Record',
  game: 'Jeu',
  allGames: 'Tous les jeux',
  historyOf: 'Historique : {game}',
  welcome: 'Joue une partie, et tes records et tes jours de suite s’afficheront ici.',
  tabs: { summary: 'Résumé', history: 'Historique', data: 'Tes données' },
  aboutDays: 'Un jour compte si tu joues l’un de ses défis.',
};
