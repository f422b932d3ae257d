import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'Ein Spitzname hat 1 bis 20 Zeichen, darunter einen Buchstaben, eine Ziffer oder ein Emoji.',
  'blocked-name': 'Dieser Spitzname ist nicht erlaubt. Bitte wähle einen anderen.',
  'not-found':
    'Das gibt es in der Bestenliste nicht. Vielleicht wurde es entfernt, ist abgelaufen, oder der Link ist unvollständig.',
  'unknown-code': 'Keine Klasse hat diesen Code. Prüfe ihn oder frag deine Lehrkraft.',
  'unknown-card': 'Diese Karte geht nicht. Prüfe den Code oder bitte deine Lehrkraft um eine neue.',
  'link-closed': 'Diese Klasse nimmt keine neuen Namen an. Nimm deine Karte oder frag deine Lehrkraft.',
  'door-closed': 'Die Tür ist jetzt zu. Nimm deine Karte oder frag deine Lehrkraft.',
  'not-open-yet': 'Diese Aufgabe hat noch nicht angefangen.',
  'too-many-newcomers':
    'Diese Klasse hat 500 Neuzugänge, mehr geht nicht. Die Lehrkraft kann sie aufnehmen oder entfernen.',
  'too-many-rooms': 'Eine Klasse hat höchstens 1.000 Aufgaben. Lösche einige oder lege eine neue Klasse an.',
  'too-many-groups': 'Eine Klasse hat höchstens 20 Gruppen.',
  'too-many-corrections': 'Eine Liste lässt sich höchstens 50-mal korrigieren. Stelle sie als neue Aufgabe.',
  'name-taken':
    'Ein anderes Kind heißt schon so. Ergänze eine Initiale oder lege beide zusammen, wenn es dasselbe Kind ist.',
  'bad-group-name': 'Eine Gruppe braucht einen Namen.',
  'same-group': 'Eine andere Gruppe heißt schon so.',
  'same-word': 'Dieses Wort steht schon in der Liste.',
  'bad-dates': 'Eine Aufgabe muss innerhalb von 400 Tagen beginnen und darf nicht vor ihrem Beginn enden.',
  changed:
    'Jemand hat das gerade geändert, daher wurde deine Änderung nicht übernommen. Sieh es dir an und versuch es dann nochmal.',
  'read-only':
    'Ein Assistenz-Link zeigt die Klasse nur an. Ändern lässt sie sich mit dem eigenen Link der Lehrkraft.',
  'unknown-route': 'Diese Seite und die Bestenliste haben verschiedene Versionen. Lade die Seite neu.',
  'bad-listed-name': 'Ein Name hat 1 bis 40 Zeichen, darunter einen Buchstaben, eine Ziffer oder ein Emoji.',
  'class-too-large': 'Eine Klassenliste hat höchstens 500 Namen.',
  'same-name': 'Ein Name steht zweimal auf der Klassenliste. Ergänze zur Unterscheidung eine Initiale.',
  'unknown-key': 'Die Bestenliste kennt dieses Profil nicht.',
  'no-key': 'In diesem Link fehlt der Schlüssel. Achte darauf, den ganzen Link zu kopieren.',
  'not-the-owner': 'Dieser Link öffnet die Klasse nicht. Vielleicht wurde er ersetzt oder ist unvollständig.',
  guest: 'Dieses Kind ist in einer anderen Klasse.',
  expired: 'Ein Spiel muss innerhalb von 24 Stunden nach dem Erstellen beendet werden.',
  'bad-options': 'Die Bestenliste kann die Einstellungen dieses Spiels nicht verwenden.',
  'unknown-game': 'Die Bestenliste kennt dieses Spiel nicht.',
  'already-claimed': 'Dieses Spiel gehört schon zu einem anderen Profil.',
  'rooms-only': 'Hier gibt es Klassen, aber keine öffentlichen Bestenlisten.',
  'wrong-password': 'Um hier eine Klasse anzulegen, brauchst du das richtige Passwort.',
  'player-full': 'Dieses Profil hat seinen Speicherplatz in der Bestenliste aufgebraucht.',
  'room-full': 'Diese Aufgabe hat keinen Platz für weitere Spiele. Die Lehrkraft kann welche entfernen.',
  'unknown-edition': 'Die Bestenliste hat die Wörter dieses Spiels nicht.',
  'too-large': 'Das ist zu groß für die Bestenliste.',
  'too-fast': 'Die Uhr dieses Spiels lief schneller als die der Bestenliste.',
  'too-many-moves': 'Dieses Spiel hat zu viele Züge für die Bestenliste.',
  'too-many-requests': 'Die Bestenliste ist ausgelastet. Versuch es gleich nochmal.',
  unavailable: 'Die Bestenliste ist gerade nicht verfügbar. Versuch es bald nochmal.',
  internal: 'Bei der Bestenliste ist etwas schiefgegangen.',
  'already-set':
    'Ein früherer Versuch hat die Aufgabe schon gestellt, ohne deine letzten Änderungen. Sieh unter „Aufgaben“ nach. Drücke nochmal, um auch diese zu stellen.',
  'history-full':
    'Die Bestenliste hat keinen Platz für weitere Spiele von dir. Sie bleiben auf diesem Gerät.',
  'bad-club-name':
    'Ein Clubname hat 1 bis 40 Zeichen, darunter einen Buchstaben, eine Ziffer oder ein Emoji.',
  'unknown-club': 'Du bist nicht in diesem Club. Frag nach seinem Link.',
  'unknown-link': 'Kein Club hat diesen Link. Vielleicht wurde er geändert. Frag nach dem neuen.',
  removed: 'Du wurdest aus diesem Club entfernt. Mit diesem Link kannst du nicht zurückkommen.',
  'not-the-club-owner': 'Das kann nur, wer sich um den Club kümmert.',
  'club-full': 'Dieser Club ist voll. Er hat 100 Mitglieder.',
  'too-many-clubs': 'Du bist in 20 Clubs, mehr geht nicht. Verlass zuerst einen.',
  'play-first': 'Spiel dieses Rätsel zuerst selbst.',
  'nickname-taken':
    'Jemand in diesem Club hat diesen Spitznamen. Wenn du das bist, verbinde dieses Gerät mit deinem Rettungscode. Sonst wähle einen anderen.',
};
