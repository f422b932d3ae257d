import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Parties jouées',
  streak: 'Série de défis',
  longestStreak: 'Meilleure série',
  bests: 'Records',
  mode: 'Mode',
  nothingYet: 'Pas encore de partie.',
  games: 'Parties, les plus récentes d’abord',
  when: 'Quand',
  replay: 'Replay',
  watchOf: 'Regarder la partie du {when}',
  missedWords: 'Mots manqués',
  replayRemoved: 'Effacé',
  kinds: { daily: 'défi du jour', practice: 'entraînement', challenge: 'duel', own: 'jeu créé pour toi' },
  whenAndKind: '{when} ({kind})',
  more: 'Voir plus',
  chart: {
    one: 'Graphique du dernier score. Les chiffres sont dans le tableau ci-dessous.',
    other: 'Graphique des {count} derniers scores. Les chiffres sont dans le tableau ci-dessous.',
  },
  noTrend: 'Joue {fewest} parties dans ce mode pour voir si tu progresses.',
  trends: {
    up: 'Tu progresses.',
    steady: 'Tu gardes ton niveau.',
    down: 'Petite baisse ces derniers temps.',
  },
  averages:
    'Ta moyenne est de {lately} sur tes {games} dernières parties, contre {before} sur les {games} précédentes.',
  setAside: 'Sauvegardes abîmées mises de côté\u00a0: {records}. Le reste est là.',
  removed: 'Replays effacés pour faire de la place\u00a0: {replays}. Leurs scores sont gardés.',
  best: 'Record',
  game: 'Jeu',
  allGames: 'Tous les jeux',
  historyOf: 'Historique : {game}',
  welcome: 'Joue une partie, et tes records et tes jours d’affilée s’afficheront ici.',
  tabs: { summary: 'Résumé', history: 'Historique', data: 'Tes données' },
};
