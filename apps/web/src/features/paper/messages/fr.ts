import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const paper: Translation<typeof en.paper> = {
  title: 'Fiches à imprimer',
  description: 'Une fiche d’entraînement, un test et des mots mêlés, à partir de n’importe quelle liste.',
  print: 'Imprimer',
  which: 'Fiches',
  practice: 'Voir, cacher, écrire',
  script: 'Test\u00a0: à lire à voix haute',
  answers: 'Test\u00a0: feuille de réponses',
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
  howToReadClues:
    'Dites le numéro et la définition. Les réponses sont en gras. Ne montrez pas cette feuille.',
  capitalsCount: 'Les majuscules comptent.',
  howToSearch: 'Trouve tous les mots. Ils sont écrits en ligne ou en colonne.',
  leftOut: 'Ces mots sont trop courts ou trop longs pour les mots mêlés\u00a0: {words}',
  noWords: 'Ce jeu n’a pas de liste de mots à imprimer.',
  sayIt: '(Pas de définition\u00a0: dites le mot.)',
};
