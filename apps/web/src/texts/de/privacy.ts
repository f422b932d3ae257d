import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';

export const privacy: Catalogue['privacy'] = {
  device: 'Auf deinem Gerät',
  deviceKeeps:
    'Deine Spiele, Rekorde, Serien und Optionen werden in diesem Browser gespeichert. Ebenso deine Wortlisten, die Farben und die Adresse, die du für eine Website angegeben hast, die zuletzt eingegebene Klassenliste, deine Schlüssel für die Bestenliste und für Räume, der Name der Person, die gerade in einem Raum spielt, und noch nicht gesendete Ergebnisse. Auf der Seite „Fortschritt“ kannst du das alles löschen. Ein Link zu einem Spiel enthält dessen Wörter und Züge hinter dem Zeichen #. Diesen Teil sendet ein Browser an keinen Server.',
  noTracking:
    'Es gibt keine Cookies, keine Werbung und keine Nutzungsanalyse, und nichts wird von Dritten geladen.',

  boards: 'Öffentliche Ranglisten',
  noBoards:
    'Dieser Server hat keine öffentlichen Ranglisten. Mitmachen können nur Lernende in einem Raum. Gab es hier früher Ranglisten, bleiben die Profile von damals unsichtbar gespeichert, bis sie gelöscht werden.',
  visitors:
    'Solange du nicht mitmachst, speichert die Bestenliste nichts über dich. Dein Browser holt von ihr Zufallswerte für neue Spiele. Sie lassen auf niemanden schließen.',
  members:
    'Wenn du mitmachst, speichert sie deinen Spitznamen, den Zeitpunkt deines Beitritts, deine Rekorde sowie Züge und Zeit jedes gewerteten Spiels, auch von Spielen, die du in den 24 Stunden vor dem Beitritt beendet hast. Alle können deinen Spitznamen, deine gewerteten Ergebnisse und deren Replays sehen. „Mein Profil löschen“ auf der Seite „Fortschritt“ entfernt das alles.',

  rooms: 'Räume',
  roomsKeep:
    'Ein Raum speichert seinen Titel und seine Wörter, seine Klassenliste, falls er eine hat, und wer wann welchen Namen angibt. Zu jedem beendeten Spiel speichert er das Ergebnis, die Züge, die Eingaben zu jedem Wort und wann es gespielt wurde. Zu einem nicht beendeten speichert er die bisherigen Eingaben.',
  roomsShow:
    'Alle mit dem Link oder Code des Raums sehen seine Wörter und, wenn die Raumleitung die Rangliste zeigt, die Rekorde. Die Namen der Lernenden sehen sie nur, solange die Raumleitung die Tür offen hat, jeweils für eine Stunde. Die Raumleitung sieht jeden Namen und jedes Spiel und kann ein Spiel, eine Person oder den ganzen Raum entfernen.',
  roomsLast: 'Ein Raum bleibt gespeichert, bis er gelöscht wird.',
  roomsEnd: (days) =>
    `Ein Raum wird ${count(days, 'Tag', 'Tage')} nach dem Erstellen mit allen Daten gelöscht.`,
  anyoneMakesRooms: 'Alle können einen Raum erstellen.',
  roomsNeedPassword: 'Um einen Raum zu erstellen, braucht man ein Passwort.',

  server: 'Der Server',
  logs: 'Die Bestenliste fragt nach keiner E-Mail-Adresse. Sie speichert keine Netzwerkadresse, und ihre Protokolle enthalten keine Namen, Schlüssel oder Adressen. Wer diese Website hostet, führt möglicherweise eigene Protokolle.',
  operator:
    'Wer die Bestenliste betreibt, kann Profile, Lernende und Räume finden und löschen. Sicherungskopien enthalten, was bei ihrer Erstellung vorhanden war.',
  noScoreboard:
    'Diese Website hat keine Bestenliste. Was du spielst, wird also nirgendwohin gesendet. Wer sie hostet, protokolliert möglicherweise Besuche.',
  cannotAsk: (why) =>
    `${why} Daher kann diese Seite nicht sagen, was dort gespeichert wird. Versuch es später nochmal.`,
};
