import type { Catalogue } from '../catalogue.js';
import { count, whole } from './count.js';

/** Points follow their number, as in "40 Punkte". A level goes before it, as in "Level 7". */
function scoreOf(scoreName: string, score: number): string {
  return scoreName === 'Punkte' ? count(score, 'Punkt', 'Punkte') : `${scoreName} ${whole(score)}`;
}

export const gamePage: Catalogue['gamePage'] = {
  menu: 'Menü',
  withCaption: (label, caption) => `${label}: ${caption}`,
  switchFrom: { dark: 'Helle Farben', light: 'Dunkle Farben' },
  freePlay: 'Freies Spiel',
  dailyPuzzle: 'Tagesrätsel',
  allDailies: 'Alle drei Tagesrätsel',
  progress: 'Fortschritt und Replays',
  ownGame: 'Ein Spiel für dich',
  editOwnGame: 'Spiel bearbeiten (zeigt die Wörter)',
  madeRoom: 'Der Speicher ist knapp und reichte nicht für alle Replays. Deine Ergebnisse sind alle noch da.',
};

export const daily: Catalogue['daily'] = {
  of: (date) => `Rätsel · ${date}`,
  practiceOf: (date) => `Übung · ${date}`,
  aboutPractice: (date) => `Das Rätsel vom ${date}, zum Üben.`,
  backToDay: 'Rätsel dieses Tages',
  playToday: 'Tagesrätsel',
  finishYesterday: 'Rätsel von gestern beenden',
  begin: 'Heutige Rätsel spielen',
  next: (game) => `Weiter: ${game}`,
  seeSummary: 'Heutige Ergebnisse',
  firstTry: 'Nur dein erster Versuch zählt.',
  toBeat: (date, score) => `Das ist auch dein Tagesrätsel vom ${date} – zu schlagen: ${whole(score)}`,
  done: (scoreName, score) => `Dein erster Versuch: ${scoreOf(scoreName, score)}. Ab jetzt übst du.`,
  played: 'Dein erster Versuch wurde nicht beendet. Ab jetzt übst du.',
  justDone: (streak) => (streak > 1 ? `Geschafft! ${whole(streak)} Tage in Folge.` : 'Rätsel geschafft!'),
  quitWarning:
    'Beim Tagesrätsel zählt nur der erste Versuch. Wenn du aufhörst, bleibt dieser Tag ohne Ergebnis.',
};

export const dailies: Catalogue['dailies'] = {
  statuses: {
    waiting: 'Noch nicht gespielt',
    missed: 'Nicht gespielt',
    started: 'Angefangen',
    quit: 'Nicht beendet',
  },
  progress: (played, all) => `${played} von ${all} gespielt`,
  allDone: (all) => `Alle ${all} geschafft!`,
  practised: (status, result) => `${status}. Rekord beim Üben: ${result}`,
  streak: (days) => `Serie: ${count(days, 'Tag', 'Tage')}`,
  goOn: 'Weiter',
  open: 'Öffnen',
  practise: 'Üben',
  toToday: 'Heutige Rätsel',
  tomorrow(milliseconds) {
    const minutes = Math.ceil(milliseconds / 60_000);
    const hours = Math.floor(minutes / 60);
    const parts = [
      hours > 0 && count(hours, 'Stunde', 'Stunden'),
      minutes % 60 > 0 && count(minutes % 60, 'Minute', 'Minuten'),
    ];
    return `Neue Rätsel in ${parts.filter(Boolean).join(' und ')}.`;
  },
  share: 'Dein Tag zum Teilen',
  heading: (date) => `Orbit Arcade · ${date}`,
  line: (emblem, game, result) => `${emblem} ${game}: ${result}`,
  pastDays: 'Frühere Tage',
  calendar: 'Tagesrätsel',
  aboutCalendar:
    'Jeder gefüllte Punkt ist ein Tagesrätsel, das du gespielt hast. Wähle einen früheren Tag, um seine Rätsel zu üben.',
  day: (date, games) => `${date}: ${games.length > 0 ? games.join(', ') : 'nichts gespielt'}`,
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
};

export const result: Catalogue['result'] = {
  shareFirstTry: '1. Versuch teilen',
  compare: 'Vergleich',
  toBeatShort: (score) => `Zu schlagen: ${whole(score)}`,
  title: 'Ergebnis',
  toBeat: (scoreName, score) => `Zu schlagen: ${scoreOf(scoreName, score)}`,
  against: (mine, theirs) => `Erste Versuche: du ${whole(mine)}, dein Gegenüber ${whole(theirs)}.`,
  nowPractice: (toBeat) => `${toBeat}. Dein erster Versuch wurde nicht beendet, ab jetzt übst du.`,
  quitWarning:
    'Im Duell zählt nur dein erster Versuch. Wenn du aufhörst, hast du kein Ergebnis zum Vergleichen.',
  won: 'Du gewinnst!',
  drawn: 'Gleichstand.',
  lost: 'Dein Gegenüber gewinnt.',
  you: 'Du',
  friend: 'Gegenüber',
  firstTry: 'Erster Versuch',
  watchOf: (who) => `Ansehen: ${who}`,
  challenge: 'Zum Duell einladen',
  dailyOf: (date) => `Tagesrätsel, ${date}`,
  invitation: (link) => `Schaffst du mehr? ${link}`,
  noReplay: 'Das Replay dieses Spiels ist nicht auf diesem Gerät, daher gibt es keinen Link zum Teilen.',
};

export const replay: Catalogue['replay'] = {
  heading: (scoreName, score, player) => `${player ?? 'Replay'}: ${scoreOf(scoreName, score)}`,
  back: 'Zurück zum Ergebnis',
  play: 'Replay abspielen',
  pause: 'Replay anhalten',
  position: 'Stelle im Replay',
  positionOf: (at, length) => `${at} von ${length}`,
  speed: 'Tempo',
  times: (speed) => `${speed.toLocaleString('de')}×`,
};
