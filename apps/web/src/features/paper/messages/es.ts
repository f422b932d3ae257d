import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const paper: Translation<typeof en.paper> = {
  title: 'Hojas para imprimir',
  description: 'Una hoja de práctica, una prueba y una sopa de letras, a partir de cualquier lista.',
  print: 'Imprimir',
  which: 'Hojas',
  practice: 'Mirar, tapar y escribir',
  script: 'Prueba: para dictar',
  answers: 'Prueba: hoja de respuestas',
  search: 'Sopa de letras',
  solution: 'Sopa de letras: solución',
  name: 'Nombre',
  date: 'Fecha',
  score: 'Aciertos',
  word: 'Palabra',
  attempt: 'Intento {number}',
  howToPractise: 'Mira la palabra y dila. Tápala. Escríbela. Luego compruébala.',
  howToRead:
    'Di el número y la palabra, luego la frase si la hay, y otra vez la palabra. Que nadie vea esta hoja.',
  howToReadClues: 'Di el número y la pista. Las respuestas van en negrita. Que nadie vea esta hoja.',
  capitalsCount: 'Las mayúsculas cuentan.',
  howToSearch: 'Encuentra cada palabra. Están en horizontal o en vertical.',
  leftOut: 'Estas palabras son demasiado cortas o largas para la sopa de letras: {words}',
  noWords: 'Este juego no tiene una lista de palabras que imprimir.',
  sayIt: '(Sin pista: di la palabra.)',
};
