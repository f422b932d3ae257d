import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const yourData: Translation<typeof en.yourData> = {
  title: 'Deine Daten',
  about:
    'Dein Fortschritt und deine Listen bleiben in diesem Browser. „Exportieren“ speichert eine Kopie als Datei. „Importieren“ fügt eine Kopie zu dem hinzu, was schon hier ist.',
  safariAdvice:
    'Exportiere eine Kopie. Oder füge Orbit Arcade zum Home-Bildschirm oder Dock hinzu und importiere die Kopie dort.',
  unsent: 'Ergebnisse, die der Bestenliste noch fehlen: {results}.',
  export: 'Exportieren',
  withKeys: 'Die Schlüssel meiner Klassen und meines Profils mitspeichern',
  holdsKeys:
    'Diese Datei enthält Schlüssel, behalte sie also für dich. Wer sie hat, kann deine Klassen öffnen und unter deinem Namen spielen.',
  withoutHistory: '{why} In der Datei fehlen deine früheren Spiele.',
  import: 'Importieren',
  reading: 'Datei wird gelesen\u00a0…',
  checking: 'Spiele werden geprüft\u00a0…',
  saving: 'Spiele werden gespeichert\u00a0…',
  imported: 'Spiele hinzugefügt: {added}. Schon vorhanden: {known}.',
  importedLists: 'Listen: {lists}.',
  importedRooms: 'Klassen: {rooms}.',
  noSpaceForLists: 'Listen, für die kein Platz war: {lists}.',
  noSpaceForRooms: 'Klassen, für die kein Platz war: {rooms}.',
  noSpaceForTheRest:
    'Für einige Rekorde, Tage in Folge, Spielstände oder Einstellungen war kein Platz. Behalte die Datei, schaffe Platz und importiere sie nochmal.',
  playsAs: 'Dieses Gerät spielt als {name}.',
  otherPlayer: 'Dieses Gerät spielt weiter als {here}, nicht als {inFile} aus der Datei.',
  newSettings: 'Die Sprachen und Farben aus der Datei gelten ab der nächsten Seite.',
  shortOfSpace: 'Der Speicher ist knapp, daher wurden die ältesten Aufzeichnungen nicht behalten.',
  refused: '{why} Es wurde nichts geändert.',
  tooLarge: 'Diese Datei ist größer als 100 MB.',
  notAnExport: 'Das ist kein Export aus Orbit Arcade.',
  notUnicode:
    'So speichert Orbit Arcade keinen Export. Wenn du die Datei bearbeitet hast, speichere sie erneut als UTF-8.',
  cutOff: 'Diese Datei ist unvollständig oder beschädigt.',
  newer: 'Diese Datei stammt aus einer neueren Version von Orbit Arcade.',
  damagedAt: 'Diese Datei ist bei {place} beschädigt.',
  damagedAtStart: 'Diese Datei ist am Anfang beschädigt.',
  damagedGame: 'Diese Datei ist beschädigt: Die Züge von Spiel Nr. {game} passen nicht zu seinem Ergebnis.',
  erase: 'Alles löschen',
  askToErase: 'Alles auf diesem Gerät löschen?',
  eraseWarning:
    'Verlauf, Rekorde, Tage in Folge, Listen, Spielstände und Einstellungen sind dann für immer weg. Wenn du bei der Bestenliste mitmachst oder eine Klasse hast, sichere vorher den Rettungscode oder den Link.',
  erased: 'Alles wurde gelöscht.',
  staysOnScoreboard:
    'Die Bestenliste behält ihre Kopie deiner Spiele. Lösche zuerst dein Profil, um sie zu entfernen.',
  aboutSynced:
    'Deine Listen und Einstellungen bleiben in diesem Browser, und die Bestenliste hat eine Kopie deiner Spiele. Ein Export speichert alles in einer Datei.',
};
