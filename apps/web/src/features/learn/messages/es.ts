import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const learn: Translation<typeof en.learn> = {
  title: 'Práctica de ortografía',
  description:
    'Listas semanales de ortografía inglesa para niños de 5 a 11 años, con una prueba, hojas para imprimir y repaso de las palabras falladas.',
  invitation: 'Ortografía inglesa, de 5 a 11 años',
  short: 'Ortografía',
  howOld: '¿Cuántos años tiene tu hijo o hija?',
  pitch: 'Tendrá una lista de palabras en inglés cada semana. Las palabras se repasan hasta que se las sepa.',
  age: 'De {from} a {until} años',
  grade: 'Grade {grade}',
  kindergarten: 'Kindergarten',
  spelling: 'Empezar por',
  british: 'Listas británicas',
  american: 'Listas de EE. UU.',
  onlyBritish: 'Desde los {from} años, todas las listas tienen ortografía británica.',
  ownWords: 'Usar tus propias palabras',
  name: 'Nombre (opcional)',
  add: 'Añadir niño o niña',
  thisWeek: 'La lista de esta semana',
  practise: 'Practicar',
  listen: 'Escuchar y escribir',
  test: 'Prueba',
  nextList: 'Lista siguiente',
  nextYear: 'Pasar al curso siguiente',
  settings: 'Nombre, curso y fichas',
  remove: 'Quitar a este niño o niña',
  askToRemove: '¿Quitar a {name}?',
  removeWarning:
    'Su nombre y sus palabras desaparecen de esta página para siempre. Sus partidas siguen en la página Progreso.',
  takesWords:
    'Las palabras jugadas en este dispositivo pasan a ser de este niño o niña. Para otra persona, pulsa «Añadir niño o niña».',
  year: 'Year {year}',
};
