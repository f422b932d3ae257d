import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const daily: Translation<typeof en.daily> = {
  of: 'Rätsel · {date}',
  practiceOf: 'Übung · {date}',
  aboutPractice: 'Das Rätsel vom {date}, zum Üben.',
  backToDay: 'Rätsel dieses Tages',
  playToday: 'Tagesrätsel',
  finishYesterday: 'Rätsel von gestern beenden',
  begin: 'Heutige Rätsel spielen',
  next: 'Weiter: {game}',
  seeSummary: 'Heutige Ergebnisse',
  firstTry: 'Nur dein erster Versuch zählt.',
  toBeat: 'Das ist auch dein Tagesrätsel vom {date} – zu schlagen: {score}',
  done: 'Dein erster Versuch: {scoreName} {score}. Ab jetzt übst du.',
  played: 'Dein erster Versuch wurde nicht beendet. Ab jetzt übst du.',
  quitWarning:
    'Beim Tagesrätsel zählt nur der erste Versuch. Wenn du aufhörst, bleibt dieser Tag ohne Ergebnis.',
  streak: 'Tage in Folge',
  spread: 'Deine ersten Versuche',
  bar: { one: 'Ab {least}: {count} Tag', other: 'Ab {least}: {count} Tage' },
  justDone: 'Rätsel geschafft!',
  endedElsewhere:
    'Dieses Rätsel wurde auf einem anderen Gerät beendet, darum ist dieses Spiel jetzt eine Übung.',
};

export const dailies: Translation<typeof en.dailies> = {
  statuses: {
    waiting: 'Noch nicht gespielt',
    missed: 'Nicht gespielt',
    started: 'Angefangen',
    quit: 'Nicht beendet',
  },
  progress: '{count} von {all} gespielt',
  allDone: 'Alle {all} geschafft!',
  practised: '{status}. Rekord beim Üben: {result}',
  streak: { one: '{count} Tag', other: '{count} Tage in Folge' },
  goOn: 'Weiter',
  open: 'Öffnen',
  practise: 'Üben',
  toToday: 'Heutige Rätsel',
  tomorrow: 'Neue Rätsel in {duration}.',
  share: 'Dein Tag zum Teilen',
  heading: 'Orbit Arcade #{number} · {date}',
  line: '{emblem} {game}: {result}',
  pastDays: 'Frühere Tage',
  aboutCalendar:
    'Jeder gefüllte Punkt ist ein Rätsel, das du gespielt hast. Wähle einen Tag, um seine Rätsel zu üben.',
  day: '{date}: {games}',
  dayNotPlayed: '{date}: nichts gespielt',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
};
