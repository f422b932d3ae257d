import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const review: Translation<typeof en.review> = {
  title: 'Wiederholung',
  due: { one: '{count} Wort zum Wiederholen', other: '{count} Wörter zum Wiederholen' },
  dueFor: '{name}: {due}',
  more: 'Noch {count} wiederholen',
  nothing: 'Heute gibt es nichts zu wiederholen.',
  next: 'Am {date} ist die nächste Wiederholung.',
  done: 'Fertig',
  words: 'So sitzen die Wörter',
  new: 'Neu',
  learning: 'Noch zu üben',
  known: 'Gelernt',
  meaning:
    'Ein Wort ist neu, bis es zum ersten Mal geübt wird. Es gilt als gelernt, wenn es an zwei verschiedenen Tagen auf Anhieb richtig war und seitdem nicht falsch.',
  change: 'So hat es sich verändert',
  when: 'Wann',
  today: 'Heute',
  weeksAgo: { one: 'Vor {count} Woche', other: 'Vor {count} Wochen' },
  counted: '{status}: {count}',
  ownGames: 'Dieses Gerät',
  unnamed: 'Kind {place}',
  someoneElse: 'Nicht {name}?',
  who: 'Wer spielt?',
  choose: 'Auswählen',
  name: 'Name',
};
