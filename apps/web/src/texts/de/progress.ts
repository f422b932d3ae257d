import type { Catalogue } from '../catalogue.js';
import { decimal, whole } from './count.js';

export const progress: Catalogue['progress'] = {
  played: 'Spiele',
  streak: 'Tage in Folge',
  longestStreak: 'Längste Serie',
  bests: 'Rekorde',
  mode: 'Modus',
  nothingYet: 'Noch keine Spiele.',
  games: 'Spiele, neueste zuerst',
  when: 'Wann',
  replay: 'Replay',
  watchOf: (when) => `Spiel vom ${when} ansehen`,
  missedWords: 'Fehlerwörter',
  replayRemoved: 'Entfernt',
  kinds: { daily: 'Tagesrätsel', practice: 'Übung', challenge: 'Duell', own: 'für dich erstellt' },
  whenAndKind: (when, kind) => `${when} (${kind})`,
  more: 'Mehr zeigen',
  chart: (scores) =>
    `Diagramm ${scores === 1 ? 'des letzten Ergebnisses' : `der letzten ${whole(scores)} Ergebnisse`}. Die Zahlen stehen in der Tabelle darunter.`,
  noTrend: (fewest) => `Nach ${fewest} Spielen in diesem Modus siehst du, ob du besser wirst.`,
  trends: {
    up: 'Du wirst besser.',
    steady: 'Du hältst dein Niveau.',
    down: 'Zuletzt lief es nicht ganz so gut.',
  },
  averages: (games, lately, before) =>
    `Deine letzten ${games} Spiele liegen im Schnitt bei ${decimal(lately)}, die ${games} davor bei ${decimal(before)}.`,
  setAside: (records) => `Beschädigte Einträge aussortiert: ${whole(records)}. Der Rest ist da.`,
  removed: (replays) =>
    `Aus Platzgründen entfernte Replays: ${whole(replays)}. Ihre Ergebnisse bleiben erhalten.`,
};

export const yourData: Catalogue['yourData'] = {
  title: 'Deine Daten',
  about:
    'Dein Fortschritt und deine Listen bleiben in diesem Browser. Exportiere sie, um eine Kopie zu haben. Beim Importieren wird eine Kopie mit den Daten hier zusammengeführt.',
  safari:
    'Wenn du eine Woche wegbleibst, kann dieser Browser alles löschen, was die Arcade hier speichert, auch Schlüssel und Verlauf.',
  safariAdvice:
    'Exportiere eine Kopie. Oder füge die Arcade zum Home-Bildschirm oder Dock hinzu und importiere die Kopie dort.',
  unsent: (results) => `Ergebnisse, die der Bestenliste noch fehlen: ${whole(results)}.`,
  export: 'Exportieren',
  withKeys: 'Die Schlüssel meiner Räume und meines Profils mitspeichern',
  holdsKeys:
    'Diese Datei enthält Schlüssel, behalte sie also für dich. Wer sie hat, kann deine Räume öffnen und unter deinem Namen spielen.',
  withoutHistory: (why) => `${why} In der Datei fehlen deine früheren Spiele.`,
  import: 'Importieren',
  reading: 'Datei wird gelesen\u00a0…',
  checking: 'Spiele werden geprüft\u00a0…',
  saving: 'Spiele werden gespeichert\u00a0…',
  imported: (added, known) => `Spiele hinzugefügt: ${whole(added)}. Schon vorhanden: ${whole(known)}.`,
  importedLists: (lists) => `Listen: ${whole(lists)}.`,
  importedRooms: (rooms) => `Räume: ${whole(rooms)}.`,
  noSpaceForLists: (lists) => `Listen, für die kein Platz war: ${whole(lists)}.`,
  noSpaceForRooms: (rooms) => `Räume, für die kein Platz war: ${whole(rooms)}.`,
  noSpaceForTheRest:
    'Für einige Rekorde, Serien, Spielstände oder Optionen war kein Platz. Behalte die Datei, schaffe Platz und importiere sie nochmal.',
  playsAs: (name) => `Dieses Gerät spielt als ${name}.`,
  otherPlayer: (here, inFile) => `Dieses Gerät spielt weiter als ${here}, nicht als ${inFile} aus der Datei.`,
  newSettings: 'Die Sprachen und Farben aus der Datei gelten ab der nächsten Seite.',
  shortOfSpace: 'Der Speicher ist knapp, daher wurden die ältesten Replays nicht behalten.',
  refused: (why) => `${why} Es wurde nichts geändert.`,
  tooLarge: 'Diese Datei ist größer als 100 MB.',
  notAnExport: 'Das ist kein Export aus Orbit Arcade.',
  notUnicode:
    'So speichert die Arcade keinen Export. Wenn du die Datei bearbeitet hast, speichere sie erneut als UTF-8.',
  cutOff: 'Diese Datei ist unvollständig oder beschädigt.',
  newer: 'Diese Datei stammt aus einer neueren Version der Arcade.',
  damagedAt: (place) => `Diese Datei ist ${place === undefined ? 'am Anfang' : `bei ${place}`} beschädigt.`,
  damagedGame: (game) =>
    `Diese Datei ist beschädigt: Die Züge von Spiel Nr. ${game} passen nicht zu seinem Ergebnis.`,
  erase: 'Löschen',
  askToErase: 'Alles auf diesem Gerät löschen?',
  eraseWarning:
    'Verlauf, Rekorde, Serien, Listen, Spielstände und Optionen sind dann für immer weg. Wenn du bei der Bestenliste mitmachst oder einen Raum erstellt hast, sichere vorher den Rettungscode oder den Link.',
  erased: 'Alles wurde gelöscht.',
};
