import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const wordfinder: Translation<typeof en.wordfinder> = {
  title: 'Wordfinder',
  scale: {
    one: 'La nota máxima se logra con {count} punto.',
    other: 'La nota máxima se logra con {count} puntos.',
  },
  scaleOfPuzzle: 'La nota máxima se logra con los puntos que darían todas las palabras ocultas, sin ayudas.',
  tagline: 'Encuentra palabras antes de que se acabe el tiempo.',
  description:
    'Forma todas las palabras que puedas con tus letras antes de que se acabe el tiempo. Es gratis y funciona sin conexión.',
  scoreName: 'Puntos',
  scoreInSentence: 'puntos',
  options: {
    goal: 'Objetivo',
    letters: 'Letras',
    minutes: 'Reloj',
    allow: 'Palabras extra que dan puntos',
    ban: 'Palabras prohibidas',
    rack: 'Letras para repartir',
  },
  minutes: { zero: 'Sin reloj', one: '{count} minuto', other: '{count} minutos' },
  comeUp: 'Estas pueden salir, si la partida tiene sus letras: {words}.',
  unspellable: 'Estas nunca se pueden formar en este juego, así que no cambian nada: {words}.',
  values: { ten: 'Diez palabras', all: 'Buscar todas' },
  ranks: {
    cadet: 'Cadete',
    pilot: 'Piloto',
    navigator: 'Navegante',
    captain: 'Oficial',
    commander: 'Comandante',
    legend: 'Leyenda',
  },
  boast: { one: '🟨 {points} con {count} palabra', other: '🟨 {points} con {count} palabras' },
  boastWithRank: {
    one: '🟨 {rank}: {points} con {count} palabra',
    other: '🟨 {rank}: {points} con {count} palabras',
  },
  wordsAndPoints: '{count} de {slots} palabras, {points}',
  modes: { letters: '{letters} letras', ownWords: 'tus propias palabras' },
  pointCount: { one: '{count} punto', other: '{count} puntos' },
};
