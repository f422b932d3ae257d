import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const paper: Translation<typeof en.paper> = {
  title: 'Arbeitsblätter zum Drucken',
  description: 'Ein Übungsblatt, ein Test und ein Suchrätsel zu jeder Liste.',
  print: 'Drucken',
  which: 'Blätter',
  practice: 'Sehen, abdecken, schreiben',
  script: 'Test: zum Vorlesen',
  answers: 'Test: Antwortblatt',
  search: 'Suchrätsel',
  solution: 'Suchrätsel: Lösung',
  name: 'Name',
  date: 'Datum',
  score: 'Punkte',
  word: 'Wort',
  attempt: 'Versuch {number}',
  howToPractise: 'Schau dir das Wort an und sag es. Deck es ab. Schreib es. Vergleiche dann.',
  howToRead:
    'Sag die Nummer und das Wort, dann den Satz, falls es einen gibt, und noch einmal das Wort. Lass niemanden dieses Blatt sehen.',
  howToReadClues:
    'Sag die Nummer und den Hinweis. Die Antworten sind fett gedruckt. Lass niemanden dieses Blatt sehen.',
  capitalsCount: 'Großschreibung zählt.',
  howToSearch: 'Finde jedes Wort. Die Wörter stehen waagerecht oder senkrecht.',
  leftOut: 'Diese Wörter sind für ein Suchrätsel zu kurz oder zu lang: {words}',
  noWords: 'Dieses Spiel hat keine Wortliste zum Drucken.',
  sayIt: '(Kein Hinweis: Sag das Wort.)',
};
