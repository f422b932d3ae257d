import type { Translation } from '../../../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  tagline: 'Escribe la palabra y lanza el cohete.',
  help: `Mira la palabra, escúchala o lee su pista. Luego escríbela y toca Comprobar.
Las tildes, los guiones y los apóstrofos cuentan. El punto o el signo de interrogación final, no.
Si la escribes mal, ves dónde fijarte y se enciende una alarma. ¡Con cinco, el cohete hace bum!
Una ayuda muestra una letra y gasta un intento.
Sabes una palabra si la escribes bien a la primera y sin ayuda.
Cada palabra da 10 puntos por cada intento que te quede.
En un teclado, Esc pausa. Con un lector de pantalla, ? lee el juego en voz alta.`,
  livesLeft: { one: 'Queda {count} intento', other: 'Quedan {count} intentos' },
  misses: 'Escribiste',
  won: 'La sabes',
  tally: 'Sabes {count} de {rounds}',
  allShown: 'Viste todas las palabras',
  rightInTheEnd: 'Bien con otro intento o una ayuda:\u00a0{count}.',
  rightButShown: 'Bien después de ver la palabra:\u00a0{count}.',
  capitalsCount: 'Las mayúsculas cuentan.',
  capitalsIgnored: 'Las mayúsculas no cuentan.',

  lookPrompt: 'Mira la palabra y luego tápala.',
  noVoice: 'Este dispositivo no puede decir estas palabras: mira y tapa.',
  noClue: 'Esta palabra no tiene pista: mira y tapa.',
  listenPrompt: 'Escucha y escribe la palabra.',
  writePrompt: 'Escribe la palabra.',
  wordToSpell: 'La palabra es {word}: {letters}.',
  cover: 'Tapar',
  hear: 'Escuchar',
  voice: 'Voz',
  tryVoice: 'Probar esta voz',
  noVoices: 'Este dispositivo no tiene voz para estas palabras: se muestran, y el informe lo indica.',
  shift: 'Mayúscula',
  attempt: 'Tu respuesta',
  erase: 'Borrar una letra',
  halfSpace: 'medio espacio',
  check: 'Comprobar',
  soFar: 'Por ahora: {letters}.',
  nothingWritten: 'No hay nada escrito.',

  nearMiss: '¡Por poco!',
  misspelled: 'Aún no.',
  youWrote: 'Escribiste {letters}.',
  markWrong: 'Hay que cambiar {letter}.',
  markExtra: 'Sobra {letter}.',
  markSwapped: 'Dos letras intercambiadas.',
  markMissing: 'Falta algo.',
  markMany: 'Fíjate en las marcas.',
  wrongLetter: '{letter} (cámbiala)',
  extraLetter: '{letter} (sobra)',
  swappedLetter: '{letter} (fuera de lugar)',
  missingLetter: '(falta algo)',
  'empty-attempt': 'Primero escribe la palabra.',
  'already-tried': 'Ya la escribiste así.',
  'too-long': 'Es demasiado larga. Caben hasta 80 caracteres.',
  'last-life': 'Último intento: no hay ayuda.',
  hintCost: 'gasta un intento',
  pass: 'Pasar',
  finish: 'Terminar',
  handIn: 'Siguiente',
  wordOf: 'Palabra {round} de {rounds}.',
  wroteBefore: 'En la palabra anterior: {word}',
  tilesUsed: 'Con fichas de letras.',
  lookAtIt: 'Mira',
  makeIt: 'Forma la palabra',
  lookAgain: 'Mira otra vez',
  tryOnceMore: 'Prueba otra vez',
  copyIt: 'Copia la palabra',
  tapTiles: 'Toca las letras.',
  tapButton: 'Ahora toca el botón grande.',
  wellDone: '¡Muy bien!',
  allDone: '¡Terminaste! Muéstraselo a un adulto.',
};

export const test: Translation<typeof en.test> = {
  tagline: 'Una prueba. El resultado llega al final.',
  help: 'Mira la palabra, escúchala o lee su pista. Luego escríbela y toca Siguiente.\nTienes un intento por palabra, sin ayudas. Si no sabes una, toca Pasar.\nAl final ves cómo te fue en cada palabra. Cada acierto da 10 puntos.\nLas tildes, los guiones y los apóstrofos cuentan.\nEn un teclado, Esc pausa. Con un lector de pantalla, ? lee el juego en voz alta.',
};

export const tiles: Translation<typeof en.tiles> = {
  tagline: 'Forma la palabra y lanza el cohete.',
  help: 'Mira la palabra o escúchala. Luego toca sus letras en orden y toca el botón grande.\nEl altavoz repite la palabra. La flecha con una cruz quita una letra.\nSi fallas, ves dónde fijarte. Tras cinco fallos, copias la palabra.',
  explosion: '¡Bien copiada!',
};

export const tileTest: Translation<typeof en.tileTest> = {
  tagline: test.tagline,
  help: 'Escucha la palabra. Luego toca sus letras en orden y toca el botón grande.\nTienes un intento por palabra. Si no sabes una, pulsa Pasar.\nAl final ves cómo fue cada palabra.',
};
