import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const review: Translation<typeof en.review> = {
  title: 'Révision',
  due: { one: '{count} mot à réviser', other: '{count} mots à réviser' },
  dueFor: '{name}\u00a0: {due}',
  more: 'En réviser encore {count}',
  nothing: 'Rien à réviser aujourd’hui.',
  next: 'Rendez-vous {date} pour la prochaine révision.',
  done: 'Terminé',
  words: 'Où en sont les mots',
  new: 'Nouveaux',
  learning: 'En cours',
  known: 'Acquis',
  meaning:
    'Un mot est nouveau tant qu’il n’a pas été travaillé. Il est acquis quand il a été réussi du premier coup lors de deux jours différents, sans erreur depuis.',
  change: 'Évolution',
  when: 'Quand',
  today: 'Aujourd’hui',
  weeksAgo: { one: 'Il y a {count} semaine', other: 'Il y a {count} semaines' },
  counted: '{status}\u00a0: {count}',
  ownGames: 'Cet appareil',
  unnamed: 'Enfant {place}',
  someoneElse: 'Tu n’es pas {name}\u00a0?',
  who: 'Qui joue\u00a0?',
  choose: 'Choisir',
  name: 'Prénom',
};
