import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const spaceman: Translation<typeof en.spaceman> = {
  title: 'Spaceman',
  tagline: 'Adivina la palabra y lanza el cohete.',
  description:
    'Adivina la palabra letra a letra y lanza el cohete. Un juego de palabras gratis para todas las edades.',
  scoreName: 'Puntos',
  scoreInSentence: 'puntos',
  scale: {
    one: 'La nota máxima se logra al acertar {count} palabra sin ayuda.',
    other: 'La nota máxima se logra al acertar {count} palabras sin ayuda.',
  },
  scaleOfSpelling: {
    one: 'La nota máxima se logra al escribir bien {count} palabra a la primera y sin ayuda.',
    other: 'La nota máxima se logra al escribir bien {count} palabras a la primera y sin ayuda.',
  },
  options: {
    task: 'A qué jugar',
    cue: 'Cómo se da la palabra',
    capitals: 'Mayúsculas',
    difficulty: 'Dificultad',
    length: 'Letras por palabra',
    seconds: 'Tiempo por palabra',
    rounds: 'Palabras por partida',
    words: 'Escribe o pega tus palabras, o arrastra aquí un archivo',
    language: 'Idioma de tu lista',
    clueLanguage: 'Idioma de las pistas',
    topic: 'Tema',
    input: 'Cómo se escriben las palabras',
    order: 'Orden de las palabras',
  },
  activities: {
    test: {
      label: 'Prueba de dictado',
      about: 'Su dispositivo dice cada palabra. Tienen un solo intento y ven el resultado al final.',
    },
    clueTest: {
      label: 'Prueba con pistas',
      about: 'Solo ven la pista. Tienen un solo intento y ven el resultado al final.',
    },
    guess: {
      label: 'Adivinar las letras',
      about: 'Descubren cada palabra letra a letra. Es para divertirse y no evalúa la ortografía.',
    },
    look: { label: 'Mirar, tapar y escribir', about: 'Ven la palabra, la tapan y la escriben.' },
    listen: {
      label: 'Escuchar y escribir',
      about: 'Su dispositivo dice la palabra. Si no tiene voz para ese idioma, la muestra.',
    },
    clue: { label: 'Escribir con pista', about: 'Solo ven la pista, como un significado o una traducción.' },
  },
  spokenInEnglish: 'Las palabras se pronuncian en inglés, a menos que indiques el idioma de tu lista.',
  builtInWords: 'Si no pones tus palabras, se usan las del juego.',
  noMeanings:
    'Estas palabras del juego no traen significado, así que se muestran. Añade tus propias palabras.',
  withoutClues:
    'Estas necesitan una pista que no revele la palabra. Hasta entonces se muestran, y el informe lo indica: {words}.',
  sameClue: 'Estas tienen la misma pista, así que vale cualquiera de ellas: {words}.',
  soundAlike:
    'Estas suenan como otras palabras. Pon a cada una como pista una frase, que se dirá con ella: {words}.',
  capitalsCount: 'Las mayúsculas cuentan, así que estas deben llevar las suyas: {words}.',
  values: {
    beginner: 'Fácil',
    medium: 'Media',
    expert: 'Difícil',
    any: 'Al azar',
    streak: 'Hasta perder',
    ignore: 'No cuentan',
    count: 'Cuentan',
    keyboard: 'Con teclado',
    tiles: 'Con fichas de letras, para primeros lectores',
    shuffled: 'Al azar',
    listed: 'Como en la lista',
  },
  seconds: { zero: 'Sin límite', one: '{count} segundo', other: '{count} segundos' },
  daily: { one: '{count} punto', other: '{count} puntos' },
  boast: { one: '{marks} {count} punto', other: '{marks} {count} puntos' },
  longRun: { one: '{count} palabra {marks}', other: '{count} palabras {marks}' },
  modes: {
    ownList: 'Tu propia lista',
    look: 'mirar y escribir',
    listen: 'escuchar y escribir',
    clue: 'escribir con pista',
    capitals: 'las mayúsculas cuentan',
    words: { one: 'una palabra', other: '{count} palabras' },
    wordsOfLength: { one: 'una palabra de {length} letras', other: '{count} palabras de {length} letras' },
    streak: 'palabras seguidas',
    streakOfLength: 'palabras seguidas de {length} letras',
    seconds: { one: '{count} segundo por palabra', other: '{count} segundos por palabra' },
    topic: 'Con tema',
    test: 'prueba',
    tiles: 'con fichas',
  },
  scaleOfTest: {
    one: 'La nota máxima se logra al escribir bien {count} palabra. El primer intento es el que cuenta.',
    other: 'La nota máxima se logra al escribir bien {count} palabras. El primer intento es el que cuenta.',
  },
};
