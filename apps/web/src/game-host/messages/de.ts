import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const gamePage: Translation<typeof en.gamePage> = {
  menu: 'Menü',
  switchFrom: { dark: 'Helle Farben', light: 'Dunkle Farben' },
  freePlay: 'Freies Spiel',
  dailyPuzzle: 'Tagesrätsel',
  ownGame: 'Ein Spiel für dich',
  editOwnGame: 'Spiel bearbeiten (zeigt die Wörter)',
  madeRoom:
    'Der Speicher ist knapp und reichte nicht für alle Aufzeichnungen. Deine Ergebnisse sind alle noch da.',
  otherGames: 'Andere Spiele',
};

export const result: Translation<typeof en.result> = {
  shareFirstTry: '1. Versuch teilen',
  compare: 'Vergleich',
  toBeatShort: 'Zu schlagen: {score}',
  title: 'Ergebnis',
  toBeat: 'Zu schlagen: {scoreName} {score}',
  against: 'Erste Versuche: du {mine}, dein Gegner {theirs}.',
  nowPractice: '{toBeat}. Dein erster Versuch wurde nicht beendet, ab jetzt übst du.',
  quitWarning:
    'Im Duell zählt nur dein erster Versuch. Wenn du aufhörst, hast du kein Ergebnis zum Vergleichen.',
  won: 'Du gewinnst!',
  drawn: 'Gleichstand.',
  lost: 'Dein Gegner gewinnt.',
  you: 'Du',
  friend: 'Gegner',
  firstTry: 'Erster Versuch',
  watchOf: 'Spiel ansehen: {who}',
  challenge: 'Zum Duell einladen',
  dailyOf: 'Tagesrätsel, {date}',
  invitation: 'Schaffst du mehr? {link}',
  noReplay:
    'Die Aufzeichnung dieses Spiels ist nicht auf diesem Gerät, daher gibt es keinen Link zum Teilen.',
  post: 'Dein Ergebnis zum Teilen',
  race: 'Lade jemanden zum Wettrennen ein',
};
