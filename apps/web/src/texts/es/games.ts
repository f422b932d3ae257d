import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';
import { languageLabel } from './languages.js';

type Games = Catalogue['games'];

const DIFFICULTIES = { beginner: 'Fácil', medium: 'Media', expert: 'Difícil' };
const SPELLING = { look: 'mirar y escribir', listen: 'escuchar y escribir', clue: 'escribir con pista' };
const PACES = { calm: 'ritmo lento', brisk: 'ritmo rápido' };

const inWords = (number: number): string => count(number, 'palabra', 'palabras');
const inPoints = (number: number): string => count(number, 'punto', 'puntos');
const inSeconds = (number: number): string => count(number, 'segundo', 'segundos');
const timer = (minutes: number | null): string =>
  minutes ? count(minutes, 'minuto', 'minutos') : 'Sin reloj';

function modeName(kind: string, ...details: (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${kind}: ${given.join(', ')}` : kind;
}

const spaceman: Games['spaceman'] = {
  title: 'Spaceman',
  tagline: 'Adivina la palabra y lanza el cohete.',
  description:
    'Adivina la palabra letra a letra y lanza el cohete. Un juego de palabras gratis para todas las edades.',
  scoreName: 'Puntos',
  scale: (words) => `La nota máxima se logra al acertar ${inWords(words)} sin ayuda.`,
  scaleOfSpelling: (words) =>
    `La nota máxima se logra al escribir bien ${inWords(words)} a la primera y sin ayuda.`,
  rankedHint: 'Solo las rachas entran en la clasificación. Elige Racha en Ajustes.',
  options: {
    task: 'Actividad',
    cue: 'Cómo se da la palabra',
    capitals: 'Mayúsculas',
    difficulty: 'Dificultad',
    length: 'Letras por palabra',
    seconds: 'Tiempo por palabra',
    rounds: 'Palabras por partida',
    words: 'Escribe o pega tus palabras, o arrastra aquí un archivo',
    language: 'Idioma de tu lista',
    clueLanguage: 'Idioma de las pistas',
  },
  activities: {
    guess: {
      label: 'Adivinar las letras',
      about: 'Descubren cada palabra letra a letra. No evalúa la ortografía.',
    },
    look: { label: 'Mirar, tapar y escribir', about: 'Ven la palabra, la tapan y la escriben.' },
    listen: {
      label: 'Escuchar y escribir',
      about:
        'Su dispositivo dice la palabra y su pista. Sin voz para el idioma, la palabra consta como mostrada.',
    },
    clue: {
      label: 'Escribir con pista',
      about: 'Solo ven la pista, como un significado o una traducción.',
    },
  },
  spokenInEnglish: 'Las palabras se pronuncian en inglés, a menos que indiques el idioma de tu lista.',
  builtInWords: 'Si no pones tus palabras, se usan las del juego.',
  noMeanings:
    'Estas palabras del juego no traen significado, así que se muestran. Añade tus propias palabras.',
  withoutClues: (words) =>
    `Estas necesitan una pista que no revele la palabra. Hasta entonces se muestran y constan como mostradas: ${words}.`,
  sameClue: (words) => `Estas tienen la misma pista, así que vale cualquiera de ellas: ${words}.`,
  soundAlike: (words) =>
    `Estas suenan como otras palabras. Pon a cada una como pista una frase, que se dirá con ella: ${words}.`,
  capitalsCount: (words) => `Las mayúsculas cuentan, así que estas deben llevar las suyas: ${words}.`,
  values: { ...DIFFICULTIES, any: 'Al azar', streak: 'Racha', ignore: 'No cuentan', count: 'Cuentan' },
  seconds: (seconds) => (seconds ? inSeconds(seconds) : 'Sin límite'),
  language: languageLabel,
  mode: ({ pool, rounds, seconds, task, cue, capitals }, listTitle) => {
    const words = rounds === 'streak' ? 'racha' : rounds === 1 ? 'una palabra' : inWords(rounds);
    const withLength = (length: number): string =>
      `${rounds === 'streak' ? 'racha, palabras' : words} de ${length} letras`;
    return modeName(
      pool ? DIFFICULTIES[pool.difficulty] : (listTitle ?? 'Tu propia lista'),
      task && SPELLING[cue ?? 'look'],
      capitals && 'las mayúsculas cuentan',
      pool && pool.length !== 'any' ? withLength(pool.length) : words,
      seconds !== null && `${inSeconds(seconds)} por palabra`,
    );
  },
  daily: inPoints,
  boast: (marks, score) => `${marks} ${inPoints(score)}`,
  longRun: (words, marks) => `${inWords(words)} ${marks}`,
};

const wordfinder: Games['wordfinder'] = {
  title: 'Wordfinder',
  scale: (points) => `La nota máxima se logra con ${inPoints(points)}.`,
  scaleOfPuzzle: 'La nota máxima se logra con los puntos que darían todas las palabras ocultas, sin ayudas.',
  tagline: 'Forma palabras con las fichas, contra el reloj.',
  description:
    'Forma todas las palabras que puedas con las fichas del atril antes de que se acabe el tiempo. Es gratis y funciona sin conexión.',
  scoreName: 'Puntos',
  rankedHint: 'Solo entran en la clasificación las partidas con reloj y con las palabras habituales.',
  options: {
    goal: 'Objetivo',
    letters: 'Letras',
    minutes: 'Reloj',
    allow: 'Palabras extra que dan puntos',
    ban: 'Palabras prohibidas',
  },
  minutes: timer,
  comeUp: (words) => `Estas pueden salir, si un atril tiene sus letras: ${words.join(', ')}.`,
  unspellable: (words) =>
    `Estas no dan puntos con ningún atril, así que no cambian nada: ${words.join(', ')}.`,
  values: { ten: 'Clásico', all: 'Hallar todas' },
  ranks: {
    cadet: 'Cadete',
    pilot: 'Piloto',
    navigator: 'Navegante',
    captain: 'Oficial',
    commander: 'Comandante',
    legend: 'Leyenda',
  },
  mode: ({ goal, letters, minutes, hasOwnWords }, listTitle) =>
    modeName(
      goal === 'all' ? 'Hallar todas' : timer(minutes),
      `${letters} letras`,
      hasOwnWords && (listTitle ?? 'tus propias palabras'),
    ),
  points: (score, rank) => `${rank}, ${inPoints(score)}`,
  boast: (score, words, rank) => `🟨 ${rank ? `${rank}: ` : ''}${inPoints(score)} con ${inWords(words)}`,
  boastOfPuzzle: (filled, slots, score) => `🟨 ${filled} de ${inWords(slots)}, ${inPoints(score)}`,
};

const patternlight: Games['patternlight'] = {
  title: 'PatternLight',
  scale: (levels) => `La nota máxima se logra al superar ${count(levels, 'nivel', 'niveles')}.`,
  tagline: 'Mira las luces y repite la secuencia.',
  description:
    'Mira cómo se encienden cuatro botones y repite el orden. Un juego gratis que mantiene tu memoria en forma.',
  scoreName: 'Nivel',
  options: {
    sequence: 'Secuencia',
    order: 'Orden',
    pace: 'Ritmo',
    regain: 'Recuperar corazones',
  },
  values: {
    fresh: 'Siempre nueva',
    growing: 'Creciente',
    forward: 'En orden',
    reverse: 'Al revés',
    calm: 'Lento',
    normal: 'Normal',
    brisk: 'Rápido',
    false: 'No',
    true: 'Sí',
  },
  mode: ({ sequence, order, pace, regain }) =>
    modeName(
      sequence === 'growing' ? 'Secuencia creciente' : 'Clásico',
      order === 'reverse' && 'al revés',
      pace !== 'normal' && PACES[pace],
      regain && 'recuperas corazones',
    ),
  level: (level) => `Nivel ${level}`,
  boast: (level) => `🔴🟡🟢🔵 Nivel ${level}`,
};

export const games: Games = { spaceman, wordfinder, patternlight };
