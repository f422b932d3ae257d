import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const errors: Translation<typeof en.errors> = {
  cannotOpen: 'Dieser Link lässt sich nicht öffnen',
  notLoaded: 'Das Laden hat nicht geklappt',
  goHome: 'Zu den Spielen',
  unexpected: 'Das hat nicht geklappt. Prüfe am besten deine Verbindung und versuch es nochmal.',
  wordsNotLoaded: 'Die Wörter wurden nicht geladen. Prüfe deine Verbindung und versuch es nochmal.',
  noSuchGame: 'Hier gibt es kein Spiel namens „{id}“.',
  noGameNamed: 'Diese Adresse nennt kein Spiel. Ergänze ?game= und eines von diesen: {games}.',
  badParent: 'parent muss eine Adresse wie https://schule.example sein.',
  badColour: '{name} muss eine Farbe sein. Schreib das # in einer Adresse als %23.',
  ownGameLost:
    'In dieser Adresse fehlen die Wörter und Einstellungen des Spiels. Nimm den Link unter dem Spiel oder lass dir einen geben.',
  unknownParameter: '„{name}“ ist unbekannt. Möglich sind: {known}.',
  newerHistory: 'Dein Verlauf stammt aus einer neueren Version von Orbit Arcade und bleibt unverändert.',
  noHistory: 'Dieser Browser speichert keinen Verlauf.',
  noSpace: 'Auf diesem Gerät ist kein Platz mehr, um deinen Verlauf zu ergänzen.',
  noScoreboard: 'Diese Website hat keine Bestenliste.',
  unreachable: 'Die Bestenliste ist gerade nicht erreichbar.',
  updated: 'Orbit Arcade wurde aktualisiert. Lade die neue Version, um weiterzumachen.',
  update: 'Neue Version laden',
  otherApiError: 'Die Bestenliste hat das abgelehnt ({reason}).',
  otherPlayer: 'Dieses Gerät hat das Profil gewechselt.',
  badStyle: '„{name}“ muss ein Wert der CSS-Eigenschaft {property} sein.',
};

export const links: Translation<typeof en.links> = {
  mangled: 'Dieser Link ist beschädigt oder unvollständig. Lass ihn dir nochmal geben und kopiere ihn ganz.',
  tooLong: 'Dieser Link ist zu lang zum Öffnen.',
  doesNotFit: 'Das ist zu lang für einen Link.',
  newer: 'Dieser Link stammt aus einer neueren Version von Orbit Arcade.',
  unknownEdition: 'Gespielt wurde mit einer Ausgabe von {game}, die diese Website nicht hat.',
  unknownWords: 'Diese Website hat keine Wörter in der Sprache dieses Spiels.',
  doesNotCheckOut: 'Mit diesem Spiel stimmt etwas nicht.',
  unfinished: 'Dieses Spiel wurde nicht beendet.',
  badSetUp: 'Dieses Spiel ist falsch eingestellt.',
  noSuchDate: 'Das Datum „{date}“ gibt es nicht. Prüfe den Link.',
  listGone:
    'Diese Liste gibt es in diesem Browser nicht. Vielleicht wurde sie gelöscht oder auf einem anderen Gerät erstellt.',
  noClassKey:
    'Diesem Browser fehlt der Schlüssel zu der Klasse. Öffne zuerst deinen eigenen Link zur Klasse.',
  replayGone:
    'Diese Aufzeichnung ist nicht auf diesem Gerät. Vielleicht wurde sie entfernt, um Platz zu schaffen.',
};

export const engineErrors: Translation<typeof en.engineErrors> = {
  'bad-move': 'Zug {move} ist nicht möglich.',
  'unknown-key': 'Es gibt keine Einstellung namens {key}.',
  'bad-value': 'Die Einstellung {key} hat einen ungültigen Wert.',
  'bad-list': 'Eine Liste darf bis zu {most} Wörter haben.',
  'bad-entry': 'Wort {entry} oder sein Hinweis ist zu lang, oder es hat zu viele weitere Antworten.',
  'no-letter': 'Wort {entry}, „{word}“, hat keinen Buchstaben zum Raten.',
  'too-many-answers':
    'Die weiteren richtigen Antworten einer Liste dürfen zusammen bis zu {most} Zeichen haben.',
  'too-many-keys': 'Diese Wörter bräuchten eine Tastatur mit mehr als {most} Buchstaben.',
  'no-words': 'Bei dieser Schwierigkeit gibt es keine Wörter mit {length} Buchstaben.',
  'no-racks':
    'Mit diesen Wörtern gibt es keine {letters} Buchstaben, aus denen sich genug bekannte Wörter für ein Spiel legen lassen.',
};
