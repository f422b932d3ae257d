import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Partidas jugadas',
  streak: 'Racha diaria',
  longestStreak: 'Mejor racha',
  bests: 'Récords',
  mode: 'Modo',
  nothingYet: 'Aún no hay partidas.',
  games: 'Partidas, desde la más reciente',
  when: 'Cuándo',
  replay: 'Repetición',
  watchOf: 'Ver la partida del {when}',
  missedWords: 'Palabras falladas',
  replayRemoved: 'Eliminada',
  kinds: { daily: 'reto diario', practice: 'práctica', challenge: 'desafío', own: 'hecho para ti' },
  whenAndKind: '{when} ({kind})',
  more: 'Mostrar más',
  chart: {
    one: 'Gráfico de la última puntuación. Las cifras están en la tabla de abajo.',
    other: 'Gráfico de las últimas {count} puntuaciones. Las cifras están en la tabla de abajo.',
  },
  noTrend: 'Juega {fewest} partidas en este modo para ver si mejoras.',
  trends: { up: 'Estás mejorando.', steady: 'Te mantienes.', down: 'Últimamente has bajado un poco.' },
  averages:
    'El promedio de tus últimas {games} partidas es {lately}, frente a {before} en las {games} anteriores.',
  setAside: 'Registros dañados que se apartaron: {records}. El resto está aquí.',
  removed: 'Repeticiones eliminadas para liberar espacio: {replays}. Sus puntuaciones se conservan.',
  best: 'Récord',
  game: 'Juego',
  allGames: 'Todos los juegos',
  historyOf: 'Historial: {game}',
  welcome: 'Juega una partida y aquí verás tus récords y tus días seguidos.',
  tabs: { summary: 'Resumen', history: 'Historial', data: 'Tus datos' },
};
