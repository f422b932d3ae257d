import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const review: Translation<typeof en.review> = {
  title: 'Révision',
  due: { one: '{count} mot à réviser', other: '{count} mots à réviser' },
  dueFor: '{name}\u00a0: {due}',
  more: 'En réviser encore {count}',
  nothing: 'Rien à réviser aujourd’hui.',
  next: 'Prochaine révision\u00a0: {date}.',
  done: 'Terminé',
  words: 'Où en sont les mots',
  new: 'Nouveaux',
  learning: 'En cours',
  known: 'Sus',
  meaning:
    'Un mot est nouveau tant qu’il n’a pas été essayé. Il est su quand il a été juste du premier coup deux jours différents, sans erreur depuis.',
  change: 'L’évolution',
  when: 'Quand',
  today: 'Aujourd’hui',
  weeksAgo: { one: 'Il y a {count} semaine', other: 'Il y a {count} semaines' },
  counted: '{status}\u00a0: {count}',
  ownGames: 'Cet appareil',
  unnamed: 'Enfant {place}',
  someoneElse: 'Tu n’es pas {name}\u00a0?',
  who: 'Qui joue\u00a0?',
  choose: 'Choisir',
};
