import type { Catalogue } from '../catalogue.js';

export const problems: Catalogue['problems'] = {
  deadEnd: 'Dieser Link lässt sich nicht öffnen',
  notLoaded: 'Das Laden hat nicht geklappt',
  goHome: 'Zur Arcade',
  unexpected: 'Das hat nicht geklappt. Prüfe am besten deine Verbindung und versuch es nochmal.',
  wordsNotLoaded: 'Die Wörter wurden nicht geladen. Prüfe deine Verbindung und versuch es nochmal.',
  noSuchGame: (id) => `Hier gibt es kein Spiel namens „${id}“.`,
  noGameNamed: (games) =>
    `Diese Adresse nennt kein Spiel. Ergänze ?game= und eines von diesen: ${games.join(', ')}.`,
  badParent: 'parent muss eine Adresse wie https://schule.example sein.',
  badColour: (name) => `${name} muss eine Farbe sein. Schreib das # in einer Adresse als %23.`,
  ownGameLost:
    'In dieser Adresse fehlen die Wörter und Optionen des Spiels. Nimm den Link unter dem Spiel oder lass dir einen geben.',
  unknownParameter: (name, known) => `„${name}“ ist unbekannt. Möglich sind: ${known.join(', ')}.`,
  newerHistory: 'Dein Verlauf stammt aus einer neueren Version der Arcade und bleibt unverändert.',
  noHistory: 'Dieser Browser speichert keinen Verlauf.',
  noSpace: 'Auf diesem Gerät ist kein Platz mehr, um deinen Verlauf zu ergänzen.',
  noScoreboard: 'Diese Website hat keine Bestenliste.',
  unreachable: 'Die Bestenliste ist gerade nicht erreichbar.',
  updated: 'Die Arcade wurde aktualisiert. Lade die neue Version, um weiterzumachen.',
  update: 'Neue Version laden',
};

export const links: Catalogue['links'] = {
  mangled: 'Dieser Link ist beschädigt oder unvollständig. Lass ihn dir nochmal geben und kopiere ihn ganz.',
  tooLong: 'Dieser Link ist zu lang zum Öffnen.',
  doesNotFit: 'Das ist zu lang für einen Link.',
  newer: 'Dieser Link stammt aus einer neueren Version der Arcade.',
  unknownEdition: (game) => `Gespielt wurde mit einer Ausgabe von ${game}, die diese Website nicht hat.`,
  unknownWords: 'Diese Website hat keine Wörter in der Sprache dieses Spiels.',
  doesNotCheckOut: 'Mit diesem Spiel stimmt etwas nicht.',
  unfinished: 'Dieses Spiel wurde nicht beendet.',
  badSetUp: 'Dieses Spiel ist falsch eingestellt.',
  noSuchDate: (date) => `Das Datum „${date}“ gibt es nicht. Prüfe den Link.`,
  listGone:
    'Diese Liste gibt es in diesem Browser nicht. Vielleicht wurde sie gelöscht oder auf einem anderen Gerät erstellt.',
  noRoomKey: 'Diesem Browser fehlt der Schlüssel zu dem Raum. Öffne zuerst deinen eigenen Link zum Raum.',
  replayGone: 'Dieses Replay ist nicht auf diesem Gerät. Vielleicht wurde es entfernt, um Platz zu schaffen.',
};

export const details: Catalogue['details'] = {
  'bad-move': ({ move = '' }) => `Zug ${move} ist nicht möglich.`,
  'unknown-key': ({ key = '' }) => `Es gibt keine Option namens ${key}.`,
  'bad-value': ({ key = '' }) => `Die Option ${key} hat einen ungültigen Wert.`,
  'bad-list': ({ most = '' }) => `Eine Liste darf bis zu ${most.toLocaleString('de')} Wörter haben.`,
  'bad-entry': ({ entry = '' }) =>
    `Wort ${entry} oder sein Hinweis ist zu lang, oder es hat zu viele weitere Antworten.`,
  'no-letter': ({ entry = '', word = '' }) => `Wort ${entry}, „${word}“, hat keinen Buchstaben zum Raten.`,
  'too-many-answers': ({ most = '' }) =>
    `Die weiteren richtigen Antworten einer Liste dürfen zusammen bis zu ${most.toLocaleString('de')} Zeichen haben.`,
  'too-many-keys': ({ most = '' }) => `Diese Wörter bräuchten eine Tastatur mit mehr als ${most} Buchstaben.`,
  'no-words': ({ length = '' }) => `Auf dieser Stufe gibt es keine Wörter mit ${length} Buchstaben.`,
  'no-racks': ({ letters = '' }) =>
    `Diese Wörter ergeben keinen Vorrat aus ${letters} Buchstaben mit genug geläufigen Wörtern für ein Spiel.`,
};

export const refusals: Catalogue['refusals'] = {
  'bad-name': 'Ein Spitzname hat 1 bis 20 Zeichen, darunter einen Buchstaben, eine Ziffer oder ein Emoji.',
  'blocked-name': 'Dieser Spitzname ist nicht erlaubt. Bitte wähle einen anderen.',
  'not-found':
    'Das gibt es in der Bestenliste nicht. Vielleicht wurde es entfernt, ist abgelaufen, oder der Link ist unvollständig.',
  'unknown-code': 'Kein Raum hat diesen Code. Prüfe ihn oder frag deine Lehrkraft.',
  'bad-listed-name': 'Ein Name hat 1 bis 40 Zeichen, darunter einen Buchstaben, eine Ziffer oder ein Emoji.',
  'class-too-large': 'Eine Klassenliste hat höchstens 500 Namen.',
  'same-name': 'Ein Name steht zweimal auf der Klassenliste. Ergänze zur Unterscheidung eine Initiale.',
  'unknown-key': 'Die Bestenliste kennt dieses Profil nicht.',
  'no-key': 'In diesem Link fehlt der Schlüssel. Achte darauf, den ganzen Link zu kopieren.',
  'not-the-owner': 'Dafür brauchst du den Link der Raumleitung. Achte darauf, ihn ganz zu kopieren.',
  guest: 'Gäste spielen nur in ihrem eigenen Raum.',
  expired: 'Ein Spiel muss innerhalb von 24 Stunden nach dem Erstellen beendet werden.',
  'bad-options': 'Die Bestenliste kann die Optionen dieses Spiels nicht verwenden.',
  'unknown-game': 'Die Bestenliste kennt dieses Spiel nicht.',
  'already-claimed': 'Dieses Spiel gehört schon zu einem anderen Profil.',
  'rooms-only': 'Hier gibt es Räume, aber keine öffentlichen Ranglisten.',
  'wrong-password': 'Um hier einen Raum zu erstellen, brauchst du das richtige Passwort.',
  'player-full': 'Dieses Profil hat seinen Speicherplatz in der Bestenliste aufgebraucht.',
  'room-full':
    'Dieser Raum ist voll. Die Raumleitung kann Ergebnisse entfernen oder einen neuen Raum erstellen.',
  'unknown-edition': 'Die Bestenliste hat die Wörter dieses Spiels nicht.',
  'too-large': 'Das ist zu groß für die Bestenliste.',
  'too-fast': 'Die Uhr dieses Spiels lief schneller als die der Bestenliste.',
  'too-many-moves': 'Dieses Spiel hat zu viele Züge für die Bestenliste.',
  'too-many-requests': 'Die Bestenliste ist ausgelastet. Versuch es gleich nochmal.',
  unavailable: 'Die Bestenliste ist gerade nicht verfügbar. Versuch es bald nochmal.',
  internal: 'Bei der Bestenliste ist etwas schiefgegangen.',
  other: (reason) => `Die Bestenliste hat das abgelehnt (${reason}).`,
};
