import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const learn: Translation<typeof en.learn> = {
  title: 'Rechtschreibung üben',
  description:
    'Wöchentliche englische Wortlisten für Kinder von 5 bis 11 Jahren, mit Test, Arbeitsblättern und Wiederholung der Fehlerwörter.',
  invitation: 'Englische Rechtschreibung, 5 bis 11 Jahre',
  short: 'Rechtschreibung',
  howOld: 'Wie alt ist dein Kind?',
  pitch: 'Es bekommt jede Woche eine Liste englischer Wörter. Die Wörter werden wiederholt, bis sie sitzen.',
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
    'Name und Wörter verschwinden endgültig von dieser Seite. Die Spiele bleiben auf der Seite „Fortschritt“.',
  takesWords:
    'Die auf diesem Gerät gespielten Wörter gehören dann diesem Kind. Für ein anderes Kind drücke „Kind hinzufügen“.',
  year: 'Year {year}',
};
