import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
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
  'bad-options': 'Die Bestenliste kann die Einstellungen dieses Spiels nicht verwenden.',
  'unknown-game': 'Die Bestenliste kennt dieses Spiel nicht.',
  'already-claimed': 'Dieses Spiel gehört schon zu einem anderen Profil.',
  'rooms-only': 'Hier gibt es Räume, aber keine öffentlichen Bestenlisten.',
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
};
