import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Partidas jugadas',
  streak: 'Días seguidos',
  longestStreak: 'Más días seguidos',
  bests: 'Tus récords',
  mode: 'Tipo de partida',
  nothingYet: 'Aún no hay partidas.',
  games: 'Partidas, desde la más reciente',
  when: 'Cuándo',
  replay: 'Repetición',
  watchOf: 'Ver repetición: {when}',
  missedWords: 'Palabras falladas',
  replayRemoved: 'Eliminada',
  kinds: { daily: 'reto diario', practice: 'práctica', challenge: 'desafío', own: 'hecho para ti' },
  whenAndKind: '{when} ({kind})',
  more: 'Mostrar más',
  chart: {
    one: 'Gráfico de la última puntuación. Las cifras están en la tabla de abajo.',
    other: 'Gráfico de las últimas {count} puntuaciones. Las cifras están en la tabla de abajo.',
  },
  noTrend: 'Después de {fewest} partidas como esta, verás si vas mejorando.',
  trends: {
    up: 'Estás mejorando.',
    steady: 'Vas más o menos igual.',
    down: 'Tus puntos han bajado un poco últimamente.',
  },
  averages:
    'El promedio de tus últimas {games} partidas es {lately}. El de las {games} anteriores fue {before}.',
  setAside: 'Partidas guardadas que no se pudieron leer: {records}. Las demás están aquí.',
  removed: 'Repeticiones eliminadas para liberar espacio: {replays}. Sus puntuaciones se conservan.',
  best: 'Récord',
  game: 'Juego',
  allGames: 'Todos los juegos',
  historyOf: 'Historial: {game}',
  welcome: 'Juega una partida y aquí verás tus récords y tus días seguidos.',
  tabs: { summary: 'Resumen', history: 'Historial', data: 'Tus datos' },
  aboutDays: 'Un día cuenta si juegas uno de sus retos.',
};
