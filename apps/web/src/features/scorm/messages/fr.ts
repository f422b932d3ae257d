import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const scorm: Translation<typeof en.scorm> = {
  noPlatform: 'Ce jeu n’a pas été ouvert depuis une plateforme de cours\u00a0: rien n’est transmis.',
  notOpened:
    'La plateforme de cours n’a pas répondu\u00a0: rien n’est transmis. Rouvre ce jeu depuis ton cours.',
  noCredit:
    'La plateforme de cours a ouvert ce jeu en simple consultation\u00a0: rien n’est transmis. Pour avoir une note, commences-y une nouvelle tentative.',
  notSaved:
    'La plateforme de cours n’a pas enregistré ton dernier travail. Garde cette page ouverte\u00a0: il sera renvoyé.',
  lostPlace: 'Ta sauvegarde ne correspond pas à ce jeu\u00a0: tu repars du début.',
  placeFull: 'Cette partie est trop longue pour être sauvegardée. Termine-la avant de partir.',
  passMark: 'Note requise\u00a0:',
  grade: 'Meilleure note transmise\u00a0:',
  passed: 'Tu as réussi.',
  unmarked: 'Mots qu’il a fallu montrer, et qui ne sont pas notés\u00a0:',
  shown: '(montré)',
};
