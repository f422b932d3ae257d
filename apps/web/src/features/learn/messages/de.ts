import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const learn: Translation<typeof en.learn> = {
  title: 'Rechtschreibung üben',
  description:
    'Wöchentliche englische Wortlisten für 5 bis 11 Jahre, mit Test, Blättern zum Drucken und Wiederholung der falschen Wörter.',
  invitation: 'Englisch schreiben üben, 5 bis 11 Jahre',
  short: 'Rechtschreibung',
  howOld: 'Wie alt ist dein Kind?',
  pitch: 'Es bekommt jede Woche eine Liste englischer Wörter. Wörter kommen wieder, bis sie sitzen.',
  age: '{from} bis {until} Jahre',
  grade: 'Grade {grade}',
  kindergarten: 'Kindergarten',
  spelling: 'Beginnen mit',
  british: 'Britische Listen',
  american: 'US-Listen',
  onlyBritish: 'Ab {from} Jahren haben alle Listen britische Schreibweisen.',
  ownWords: 'Eigene Wörter nehmen',
  name: 'Name (freiwillig)',
  add: 'Kind hinzufügen',
  thisWeek: 'Die Liste dieser Woche',
  practise: 'Üben',
  listen: 'Hören und schreiben',
  test: 'Test',
  nextList: 'Nächste Liste',
  nextYear: 'Weiter zum nächsten Schuljahr',
  settings: 'Name, Schuljahr und Plättchen',
  remove: 'Dieses Kind entfernen',
  askToRemove: '{name} entfernen?',
  removeWarning:
    'Name und Wörter verschwinden endgültig von dieser Seite. Die Spiele bleiben im Fortschritt.',
  takesWords:
    'Die auf diesem Gerät gespielten Wörter gehören dann diesem Kind. Für jemand anderen drück auf „Kind hinzufügen“.',
  year: 'Year {year}',
};
