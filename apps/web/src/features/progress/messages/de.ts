import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Spiele',
  streak: 'Tage in Folge',
  longestStreak: 'Meiste in Folge',
  bests: 'Deine Rekorde',
  mode: 'Spielart',
  nothingYet: 'Noch keine Spiele.',
  games: 'Spiele, neueste zuerst',
  when: 'Wann',
  replay: 'Aufzeichnung',
  watchOf: 'Spiel ansehen: {when}',
  missedWords: 'Fehlerwörter',
  replayRemoved: 'Entfernt',
  kinds: { daily: 'Tagesrätsel', practice: 'Übung', challenge: 'Duell', own: 'für dich erstellt' },
  whenAndKind: '{when} ({kind})',
  more: 'Mehr zeigen',
  chart: {
    one: 'Diagramm des letzten Ergebnisses. Die Zahlen stehen in der Tabelle darunter.',
    other: 'Diagramm der letzten {count} Ergebnisse. Die Zahlen stehen in der Tabelle darunter.',
  },
  noTrend: 'Nach {fewest} Spielen dieser Art siehst du, ob du besser wirst.',
  trends: {
    up: 'Du wirst besser.',
    steady: 'Du bleibst etwa gleich gut.',
    down: 'Zuletzt lief es nicht ganz so gut.',
  },
  averages:
    'Deine letzten {games} Spiele liegen im Schnitt bei {lately}. Die {games} davor lagen bei {before}.',
  setAside: 'Gespeicherte Spiele, die sich nicht lesen ließen: {records}. Der Rest ist da.',
  removed: 'Aus Platzgründen entfernte Aufzeichnungen: {replays}. Ihre Ergebnisse bleiben erhalten.',
  best: 'Rekord',
  game: 'Spiel',
  allGames: 'Alle Spiele',
  historyOf: 'Verlauf: {game}',
  welcome: 'Spiel eine Runde, dann stehen hier deine Rekorde und deine Tage in Folge.',
  tabs: { summary: 'Überblick', history: 'Verlauf', data: 'Deine Daten' },
  aboutDays: 'Ein Tag zählt, wenn du eines seiner Tagesrätsel spielst.',
};
