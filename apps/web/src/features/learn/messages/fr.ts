import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const learn: Translation<typeof en.learn> = {
  title: 'S’entraîner en orthographe',
  description:
    'Des listes hebdomadaires d’orthographe anglaise pour les enfants de 5 à 11 ans, avec test, fiches à imprimer et révision des mots manqués.',
  invitation: 'Orthographe anglaise, de 5 à 11 ans',
  short: 'Orthographe',
  howOld: 'Quel âge a votre enfant\u00a0?',
  pitch:
    'Il aura une liste de mots anglais par semaine. Les mots sont révisés jusqu’à ce qu’ils soient acquis.',
  age: 'De {from} à {until} ans',
  grade: 'Grade {grade}',
  kindergarten: 'Kindergarten',
  spelling: 'Commencer par',
  british: 'Listes britanniques',
  american: 'Listes américaines',
  onlyBritish: 'À partir de {from} ans, toutes les listes sont en orthographe britannique.',
  ownWords: 'Utiliser vos propres mots',
  name: 'Prénom (facultatif)',
  add: 'Ajouter un enfant',
  thisWeek: 'La liste de la semaine',
  practise: 'S’entraîner',
  listen: 'Écouter et écrire',
  test: 'Test',
  nextList: 'Liste suivante',
  nextYear: 'Passer au niveau suivant',
  settings: 'Prénom, niveau et lettres à placer',
  remove: 'Retirer cet enfant',
  askToRemove: 'Retirer {name}\u00a0?',
  removeWarning:
    'Son prénom et ses mots disparaissent de cette page pour de bon. Ses parties restent sur la page Progrès.',
  takesWords:
    'Les mots joués sur cet appareil deviennent ceux de cet enfant. Pour quelqu’un d’autre, appuyez sur «\u00a0Ajouter un enfant\u00a0».',
  year: 'Year {year}',
};
