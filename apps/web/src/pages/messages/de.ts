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
    code: 'Klassen- oder Kartencode',
    classes: 'Deine Klassen',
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
  room: {
    title: 'Deine Klassen',
    description: 'Gib einer Klasse die Lernwörter der Woche auf und sieh, wer dich braucht.',
  },
  pupil: { description: 'Was deine Lehrkraft aufgegeben hat und was du schon gemacht hast.' },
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
      'Die Schriften sind Nunito, Bungee Inline und Luckiest Guy, auf die verwendeten Zeichen gekürzt, sowie Orbitron und Andika. Orbit Arcade selbst steht unter der MIT-Lizenz.',
    notices: 'Lizenzhinweise zu Wörtern und Schriften',
    licences: 'Lizenzen der Bibliotheken',
    course:
      'Der Rechtschreibkurs enthält die Wörter aus Englands nationalem Lehrplan (vom Department for Education, unter der Open Government Licence) und die von Edward W. Dolch. Die Beispielsätze hat ein KI-Modell geschrieben.',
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
    'Deine Spiele, Rekorde, Tage in Folge und Einstellungen werden in diesem Browser gespeichert. Ebenso deine Wortlisten, die Farben und die Adresse, die du für eine Website angegeben hast, eine Klassenliste oder Wörter der Woche, die du eingegeben und noch nicht gesendet hast, deine Schlüssel für die Bestenliste und für deine Klassen, Name, Schlüssel und Aufgaben des Kindes, das sich zuletzt in einer Klasse angemeldet hat, und noch nicht gesendete Ergebnisse. Auf der Seite „Fortschritt“ kannst du das alles löschen. Ein Link zu einem Spiel enthält dessen Wörter und Züge hinter dem Zeichen #. Diesen Teil sendet ein Browser an keinen Server.',
  noTracking:
    'Es gibt keine Cookies, keine Werbung und keine Nutzungsanalyse, und nichts wird von Dritten geladen.',
  boards: 'Öffentliche Bestenlisten',
  noBoards:
    'Dieser Server hat keine öffentlichen Bestenlisten. Mitmachen können nur Lernende in einer Klasse. Gab es hier früher welche, bleiben die Profile von damals unsichtbar gespeichert, bis sie gelöscht werden.',
  visitors:
    'Solange du nicht mitmachst, speichert die Bestenliste nichts über dich. Dein Browser holt von ihr Zufallswerte für neue Spiele. Sie lassen auf niemanden schließen.',
  members:
    'Wenn du mitmachst, speichert sie deinen Spitznamen, den Zeitpunkt deines Beitritts, deine Rekorde sowie Züge und Zeit jedes Spiels für die Bestenliste, auch von Spielen, die du in den 24 Stunden vor dem Beitritt beendet hast. Alle können deinen Spitznamen, deine Ergebnisse in der Bestenliste und deren Aufzeichnungen sehen. „Mein Profil löschen“ auf der Seite „Fortschritt“ entfernt das alles.',
  classes: 'Klassen',
  classesKeep:
    'Eine Klasse speichert ihren Namen, ihre Gruppen und die gestellten Aufgaben mit Wörtern und Zeitraum. Zu jedem Kind speichert sie einen Namen, seine Gruppen, den Code auf seiner Karte und wann es sich angemeldet hat. Zu jedem Spiel, ob beendet oder nicht, speichert sie die Züge, das Ergebnis, die Eingaben zu jedem Wort und wann es gespielt wurde.',
  classesShow:
    'Alle mit dem Link zu einer Aufgabe sehen deren Wörter, sobald sie begonnen hat, und die Rekorde, wenn die Lehrkraft sie zeigt. Alle mit dem Code oder Link der Klasse sehen deren Namen. Sie können als Neuzugang beitreten und die Aufgaben sehen, sofern die Lehrkraft den Link nicht gesperrt hat. Die Namen der Lernenden sehen sie nur, solange die Lehrkraft die Tür offen hat, jeweils für eine Stunde. Eine Karte öffnet die Ergebnisse des jeweiligen Kindes. Die Lehrkraft und ihre Assistenz sehen jeden Namen und jedes Spiel.',
  classesRemove:
    'Nur die Lehrkraft kann ein Kind umbenennen oder entfernen und ein Spiel neu zuordnen oder entfernen. Das gilt auch für alle aus den öffentlichen Bestenlisten, die in einer Klasse gespielt haben. Die Lehrkraft kann die ganze Klasse exportieren und löschen.',
  classesLast: 'Eine Klasse bleibt gespeichert, bis sie gelöscht wird.',
  classesEnd: {
    one: 'Eine Aufgabe wird mit ihren Spielen gelöscht, {count} Tag nachdem sie gestellt wurde oder begonnen hat. Mit der letzten Aufgabe wird auch die Klasse gelöscht, samt allen Lernenden.',
    other:
      'Eine Aufgabe wird mit ihren Spielen gelöscht, {count} Tage nachdem sie gestellt wurde oder begonnen hat. Mit der letzten Aufgabe wird auch die Klasse gelöscht, samt allen Lernenden.',
  },
  anyoneMakesClasses: 'Alle können eine Klasse anlegen.',
  classesNeedPassword: 'Um eine Klasse anzulegen, braucht man ein Passwort.',
  server: 'Der Server',
  logs: 'Die Bestenliste fragt nach keiner E-Mail-Adresse. Sie speichert keine Netzwerkadresse, und ihre Protokolle enthalten keine Namen, Schlüssel oder Adressen. Wer diese Website bereitstellt, führt möglicherweise eigene Protokolle.',
  operator:
    'Wer die Bestenliste betreibt, kann Profile, Lernende, Aufgaben und Klassen finden und löschen. Sicherungskopien enthalten, was bei ihrer Erstellung vorhanden war.',
  noScoreboard:
    'Diese Website hat keine Bestenliste. Was du spielst, wird also nirgendwohin gesendet. Wer die Website bereitstellt, protokolliert möglicherweise Besuche.',
  cannotAsk:
    '{why} Daher kann diese Seite nicht sagen, was dort gespeichert wird. Versuch es später nochmal.',
  history:
    'Sie speichert auch jedes Spiel, das du auf einem verbundenen Gerät beendest oder beendet hast, mit Wörtern und Zügen, und wie jedes Tagesrätsel ausging. Niemand sonst, der spielt, kann das lesen. Die Mitglieder eines Clubs, dem du beitrittst, sehen deinen Spitznamen und deine Tagesrätsel der letzten zwei Wochen mit Aufzeichnungen. „Mein Profil löschen“ entfernt auch das.',
  children: 'Auch Name und Schuljahr eines Kindes bleiben in diesem Browser, wenn du sie zum Üben angibst.',
  reviews:
    'Dasselbe speichert sie zu jeder Wiederholung, außerdem, ob ein Kind Buchstabenplättchen nutzt. Eine Wiederholung wird gelöscht, wenn das Kind entfernt wird, oder nach derselben Frist wie Aufgaben.',
};
