import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const paper: Translation<typeof en.paper> = {
  title: 'Fiches à imprimer',
  description: 'Une fiche d’entraînement, une dictée et des mots mêlés, pour toute liste.',
  print: 'Imprimer',
  which: 'Fiches',
  practice: 'Regarde, cache, écris',
  script: 'Dictée\u00a0: à lire',
  answers: 'Dictée\u00a0: feuille de réponses',
  search: 'Mots mêlés',
  solution: 'Mots mêlés\u00a0: solution',
  name: 'Prénom',
  date: 'Date',
  score: 'Note',
  word: 'Mot',
  attempt: 'Essai {number}',
  howToPractise: 'Regarde le mot et dis-le. Cache-le. Écris-le. Puis vérifie.',
  howToRead:
    'Dites le numéro et le mot, puis la phrase s’il y en a une, puis de nouveau le mot. Ne montrez pas cette feuille.',
  howToReadClues: 'Dites le numéro et l’indice. Les réponses sont en gras. Ne montrez pas cette feuille.',
  capitalsCount: 'Les majuscules comptent.',
  howToSearch: 'Trouve chaque mot. Ils sont écrits en ligne ou en colonne.',
  leftOut: 'Trop courts ou trop longs pour les mots mêlés\u00a0: {words}',
  noWords: 'Ce jeu n’a pas de liste de mots à imprimer.',
};
