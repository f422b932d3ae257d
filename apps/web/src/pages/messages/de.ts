import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pages: Translation<typeof en.pages> = {
  darkTheme: 'Dunkle Farben',
  needsScripts: 'Dieses Spiel braucht JavaScript.',
  embed: {
    noScripts: 'Diese Seite lässt das Spiel hier nicht laufen.',
    link: 'Spiel öffnen',
    howToOpen: 'Wenn nichts passiert, öffne den Link in einem neuen Tab.',
  },
  home: {
    title: 'Orbit Arcade: drei kleine Spiele',
    description:
      'Spaceman, Wordfinder und PatternLight: drei kostenlose Spiele, jeden Tag mit neuem Rätsel. Ohne Konto, ohne Werbung und auch ohne Internet.',
    heading: 'Die Rätsel von heute',
    code: 'Klassencode',
    join: 'Los',
    invitation: 'Für Lehrkräfte und Eltern',
    invitationText:
      'Mach aus den Wörtern der Woche ein Rechtschreibspiel. Spiel es zu Hause, oder teile es mit einer Klasse und sieh, wer welche Wörter kann.',
    playground: 'Ein Spiel auf deine Website setzen',
    promise: 'Kein Konto, keine Werbung, keine Überwachung. Läuft auch ohne Internet.',
  },
  make: {
    description:
      'Erstelle ein Spiel mit eigenen Wörtern und teile es per Link, mit einer Klasse oder auf einer Website.',
  },
  daily: {
    title: 'Tagesrätsel',
    description: 'Jeden Tag drei neue Rätsel, ein Ergebnis zum Teilen und frühere Tage zum Üben.',
  },
  progress: {
    title: 'Dein Fortschritt',
    description: 'Deine Rekorde, Tage in Folge, Diagramme und Aufzeichnungen, gespeichert in deinem Browser.',
  },
  room: { title: 'Dein Raum', description: 'Code, Lernende und Bericht eines Raums, für die Raumleitung.' },
  privacy: { description: 'Was Orbit Arcade speichert, wo, wie lange und wer es sehen kann.' },
  credits: {
    title: 'Quellen',
    description: 'Quellen und Lizenzen der Wörter, der Schriften und des Codes von Orbit Arcade.',
    words:
      'Die englischen Wörter stammen aus SCOWL von Kevin Atkinson und anderen, die Grundformen aus WordNet 3.0 der Princeton University. Die Bedeutungen hat ein KI-Modell geschrieben. Die Reihenfolge nach Bekanntheit beruht auf Worthäufigkeiten aus OpenSubtitles, über OPUS und zxcvbn-ts. Die Ergänzungsliste, die Themen und die Listen ungeeigneter Wörter hat ein KI-Modell zugeordnet.',
    otherWords:
      'Die spanischen Wörter stammen aus dem Wörterbuch von Santiago Bosio und anderen sowie aus der spanischen Wortliste von Debian. Die französischen Wörter stammen aus dem Wörterbuch von Olivier R. und anderen. Beide Wörterbücher werden unter der Mozilla Public License verwendet. Welche Wörter gezeigt werden, hat ein KI-Modell ausgewählt.',
    translations:
      'Die Übersetzungen von Orbit Arcade hat ein KI-Modell geschrieben. Korrekturen sind willkommen.',
    fonts:
      'Die Schriften sind Nunito, Bungee Inline, Luckiest Guy und Orbitron, alle außer der letzten auf die verwendeten Zeichen gekürzt. Orbit Arcade selbst steht unter der MIT-Lizenz.',
    notices: 'Lizenzhinweise zu Wörtern und Schriften',
    licences: 'Lizenzen der Bibliotheken',
  },
  scoreboard: { description: 'Die besten Ergebnisse in jedem Spiel: heute, diese Woche und aller Zeiten.' },
};

export const home: Translation<typeof en.home> = {
  daily: 'Tagesrätsel',
  waiting: 'Heute noch nicht gespielt',
  started: 'Angefangen. Mach weiter!',
  quit: '✓ Heute gespielt',
  done: '✓ Heute: {score}',
  freePlayOf: 'Freies Spiel: {game}',
  seeResult: 'Ergebnis ansehen',
};

export const privacy: Translation<typeof en.privacy> = {
  device: 'Auf deinem Gerät',
  deviceKeeps:
    'Deine Spiele, Rekorde, Tage in Folge und Einstellungen werden in diesem Browser gespeichert. Ebenso deine Wortlisten, die Farben und die Adresse, die du für eine Website angegeben hast, die zuletzt eingegebene Klassenliste, deine Schlüssel für die Bestenliste und für Räume, der Name der Person, die gerade in einem Raum spielt, und noch nicht gesendete Ergebnisse. Auf der Seite „Fortschritt“ kannst du das alles löschen. Ein Link zu einem Spiel enthält dessen Wörter und Züge hinter dem Zeichen #. Diesen Teil sendet ein Browser an keinen Server.',
  noTracking:
    'Es gibt keine Cookies, keine Werbung und keine Nutzungsanalyse, und nichts wird von Dritten geladen.',
  boards: 'Öffentliche Bestenlisten',
  noBoards:
    'Dieser Server hat keine öffentlichen Bestenlisten. Mitmachen können nur Lernende in einem Raum. Gab es hier früher welche, bleiben die Profile von damals unsichtbar gespeichert, bis sie gelöscht werden.',
  visitors:
    'Solange du nicht mitmachst, speichert die Bestenliste nichts über dich. Dein Browser holt von ihr Zufallswerte für neue Spiele. Sie lassen auf niemanden schließen.',
  members:
    'Wenn du mitmachst, speichert sie deinen Spitznamen, den Zeitpunkt deines Beitritts, deine Rekorde sowie Züge und Zeit jedes Spiels für die Bestenliste, auch von Spielen, die du in den 24 Stunden vor dem Beitritt beendet hast. Alle können deinen Spitznamen, deine Ergebnisse in der Bestenliste und deren Aufzeichnungen sehen. „Mein Profil löschen“ auf der Seite „Fortschritt“ entfernt das alles.',
  rooms: 'Räume',
  roomsKeep:
    'Ein Raum speichert seinen Titel und seine Wörter, seine Klassenliste, falls er eine hat, und wer wann welchen Namen angibt. Zu jedem beendeten Spiel speichert er das Ergebnis, die Züge, die Eingaben zu jedem Wort und wann es gespielt wurde. Zu einem nicht beendeten speichert er die bisherigen Eingaben.',
  roomsShow:
    'Alle mit dem Link oder Code des Raums sehen seine Wörter und, wenn die Raumleitung die Rangliste zeigt, die Rekorde. Die Namen der Lernenden sehen sie nur, solange die Raumleitung die Tür offen hat, jeweils für eine Stunde. Die Raumleitung sieht jeden Namen und jedes Spiel und kann ein Spiel, eine Person oder den ganzen Raum entfernen.',
  roomsLast: 'Ein Raum bleibt gespeichert, bis er gelöscht wird.',
  roomsEnd: {
    one: 'Ein Raum wird {count} Tag nach dem Erstellen mit allen Daten gelöscht.',
    other: 'Ein Raum wird {count} Tage nach dem Erstellen mit allen Daten gelöscht.',
  },
  anyoneMakesRooms: 'Alle können einen Raum erstellen.',
  roomsNeedPassword: 'Um einen Raum zu erstellen, braucht man ein Passwort.',
  server: 'Der Server',
  logs: 'Die Bestenliste fragt nach keiner E-Mail-Adresse. Sie speichert keine Netzwerkadresse, und ihre Protokolle enthalten keine Namen, Schlüssel oder Adressen. Wer diese Website bereitstellt, führt möglicherweise eigene Protokolle.',
  operator:
    'Wer die Bestenliste betreibt, kann Profile, Lernende und Räume finden und löschen. Sicherungskopien enthalten, was bei ihrer Erstellung vorhanden war.',
  noScoreboard:
    'Diese Website hat keine Bestenliste. Was du spielst, wird also nirgendwohin gesendet. Wer die Website bereitstellt, protokolliert möglicherweise Besuche.',
  cannotAsk:
    '{why} Daher kann diese Seite nicht sagen, was dort gespeichert wird. Versuch es später nochmal.',
};
