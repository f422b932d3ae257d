import type { Catalogue } from '../catalogue.js';
import { count, whole } from './count.js';
import { languageName } from './languages.js';
import { listNotes } from './list-notes.js';

export const maker: Catalogue['maker'] = {
  choose: '1. Spiel wählen',
  game: 'Spiel',
  title: 'Titel (optional)',
  setUp: '2. Einrichten',
  activity: 'Was ist die Aufgabe?',
  notFixed: 'Nicht festgelegt',
  playersChoose:
    'Was du nicht festlegst, wählen die Spielenden. In einem Raum oder SCORM-Paket gilt dafür der Standard.',
  tryIt: '3. Ausprobieren',
  share: '4. Teilen',
  cannotShare: (why) => `Dieses Spiel lässt sich noch nicht teilen. ${why}`,
  unread: 'Die neuen Wörter konnten nicht gelesen werden. Korrigiere oder entferne sie.',
  nonePicked: 'Es ist kein Wort eingetragen und ausgewählt.',
  notSaved:
    'Dieser Browser hat keinen Platz für deine Liste oder erlaubt das Speichern nicht. Sichere ihren Link, bevor du gehst.',
};

export const myLists: Catalogue['myLists'] = {
  title: 'Meine Listen und Räume',
  savedHere:
    'Listen werden beim Schreiben in diesem Browser gespeichert. Zum Mitnehmen exportierst du sie auf der Seite „Fortschritt“.',
  safariAdvice: 'Exportiere deine Listen ab und zu.',
  notStored: 'Dieser Browser hat dafür keinen Platz. Es geht verloren, wenn du die Seite verlässt.',
  new: 'Neue Liste',
  readyMade: 'Fertige Listen',
  lists: 'Listen',
  rooms: 'Räume',
  yourRoom: 'Dein Raum:',
  about: (words, date) => (words > 0 ? `${count(words, 'Wort', 'Wörter')} · ${date}` : date),
  copy: 'Kopieren',
  copyAction: (list) => `${list} kopieren`,
  copyOf: (list) => `Kopie von ${list}`,
  rename: 'Umbenennen',
  renameOf: (list) => `${list} umbenennen`,
  newTitle: 'Neuer Titel',
  delete: 'Löschen',
  deleteOf: (list) => `${list} löschen`,
  deleted: (list) => `Gelöscht: ${list}`,
  undo: 'Rückgängig',
  undoOf: (list) => `Löschen von ${list} rückgängig machen`,
  forget: 'Vergessen',
  forgetOf: (room) => `${room} vergessen`,
  askToForget: 'Diesen Raum vergessen?',
  forgetWarning: (room) =>
    `Dieser Browser verwirft seinen Schlüssel zu ${room}. Der Raum bleibt bestehen und lässt sich nur noch mit deinem eigenen Link öffnen. Willst du ihn löschen, öffne ihn stattdessen.`,
};

export const listImport: Catalogue['listImport'] = {
  label: 'Wörter eingeben, einfügen oder eine Datei hierher ziehen',
  example: 'Komet - Eis, Staub und ein Schweif',
  add: 'Wörter hinzufügen',
  chooseFile: 'Datei wählen',
  dropFile: 'Datei verwerfen',
  reading: (file) => `${file} wird gelesen\u00a0…`,
  nothingToAdd: 'Gib zuerst ein paar Wörter ein oder füge welche ein.',
  found: (words, file) => `${count(words, 'Wort', 'Wörter')}${file ? ` in ${file}` : ''} gefunden.`,
  added: (added, changed) =>
    `Wörter hinzugefügt: ${whole(added)}.${changed ? ` Wörter mit neuem Hinweis oder neuer Antwort: ${whole(changed)}.` : ''}`,
  languageFound: (language) => `Laut Kopfzeile ist die Sprache der Liste ${languageName(language)}.`,
  notes: 'Anmerkungen zu deiner Liste',
  reader: listNotes,

  firstRows: 'Die ersten Zeilen, wie sie gelesen wurden',
  ofWords: {
    uses: { word: 'Wort', clue: 'Hinweis', unused: 'Weggelassen' },
    whichColumns: 'Mehr als zwei Spalten kommen infrage. Wo stehen die Wörter, wo die Hinweise?',
    wordColumn: 'Wörter stehen in',
    clueColumn: 'Hinweise stehen in',
    swap: 'Wörter und Hinweise tauschen',
    everyCell: 'Jede Zelle ist ein Wort',
    separator: 'Zwischen Wort und Hinweis',
  },
  ofNames: {
    uses: { word: 'Name', clue: 'Nachname', unused: 'Weggelassen' },
    whichColumns: 'Mehr als zwei Spalten kommen infrage. Prüfe, ob es die richtigen sind.',
    wordColumn: 'Namen stehen in',
    clueColumn: 'Nachnamen stehen in',
    swap: 'Vor- und Nachnamen tauschen',
    everyCell: 'Jede Zelle ist ein Name',
    separator: 'Zwischen den Spalten',
  },
  isThatRight: 'Stimmt das?',
  otherReadings: {
    'two-languages': 'Nein, andersherum',
    'clue-first': 'Nein, andersherum',
    'long-words': 'Nein, andersherum',
    'few-clues': 'Nein, Zeilen ganz lassen',
    'words-or-clues': 'Nein, alles sind Wörter',
    'all-words': 'Nein, Wörter und Hinweise',
    'split-at-spaces': 'Nein, Zeilen ganz lassen',
    'lines-are-phrases': 'Nein, an Leerzeichen trennen',
    'maybe-pairs': 'Nein, jede 2. Zeile ist ein Hinweis',
    'surnames-first': 'Nein, jeder Name ist ein Kind',
    'maybe-title': 'Nein, weglassen',
  },
  column: (place, sample) => `Spalte ${place}${sample && `: ${sample}`}`,
  noClues: 'Keiner Spalte',
  sheet: 'Tabellenblatt',
  header: 'Kopfzeile',
  noHeader: 'Keine',
  row: (place, sample) => `Zeile ${place}: ${sample}`,
  more: 'Stimmt noch nicht?',
  typedSeparator: 'Oder Trennzeichen eingeben',
  separators: [
    ['', 'Nichts: eine Spalte'],
    [',', 'Komma'],
    [';', 'Semikolon'],
    ['\t', 'Tabulator'],
    ['|', 'Senkrechter Strich'],
    [' - ', 'Gedankenstrich'],
    [':', 'Doppelpunkt'],
    ['=', 'Gleichheitszeichen'],
    [' ', 'Leerzeichen'],
    ['\n', 'Neue Zeile'],
  ],
  ownSeparator: (separator) => `Wie erkannt: ${separator || 'ein Abstand'}`,
  encoding: 'Zeichenkodierung',
  encodings: [
    ['utf-8', 'UTF-8'],
    ['windows-1252', 'Westeuropäisch'],
    ['windows-1250', 'Mitteleuropäisch'],
    ['windows-1251', 'Kyrillisch'],
    ['windows-1253', 'Griechisch'],
    ['windows-1254', 'Türkisch'],
    ['windows-1255', 'Hebräisch'],
    ['windows-1256', 'Arabisch'],
    ['windows-1257', 'Baltisch'],
    ['macintosh', 'Alter Mac'],
  ],
};

export const list: Catalogue['list'] = {
  title: (words) => `Deine Liste: ${count(words, 'Wort', 'Wörter')}`,
  tooLong: (most, length) =>
    `Ein Spiel fasst bis zu ${whole(most)} Wörter, diese Liste hat ${whole(length)}. Wähle die gewünschten aus oder lass den Zufall entscheiden.`,
  ticked: (words) => `Ausgewählt: ${whole(words)}.`,
  sample: (size) => `${size} zufällige`,
  tickAll: 'Alle auswählen',
  untick: 'Alle abwählen',
  earlier: 'Vorige Zeilen',
  later: 'Nächste Zeilen',
  word: (place) => `Wort ${place}`,
  clue: (place) => `Hinweis ${place}`,
  noClue: 'Hinweis (optional)',
  also: 'Auch richtig',
  alsoOf: (place) => `Auch richtig für Wort ${place}`,
  alsoExample: 'eins; noch eins',
  addAnswer: (place) => `Weitere richtige Antwort zu Wort ${place} hinzufügen`,
  swap: 'Wörter und Hinweise tauschen',
  use: (place) => `Wort ${place} verwenden`,
  remove: (place) => `Wort ${place} entfernen`,
  repeated: (place, earlier) =>
    `Wort ${place} ist dasselbe wie Wort ${earlier} und wird nur einmal gespielt.`,
  undo: 'Rückgängig',
  clear: 'Liste leeren',
};

export const takeAway: Catalogue['takeAway'] = {
  how: 'So teilst du es',
  ways: { link: 'Per Link', class: 'Mit einer Klasse', website: 'Auf einer Website' },
  notReady: 'Es gibt noch nichts zu teilen. Der Grund steht in Schritt 2.',
  link: 'Link',
  aboutLink:
    'Der Link enthält dein ganzes Spiel. Kein Server sieht es, und du bekommst keine Ergebnisse zurück.',
  qrCode: 'QR-Code für den Link',
  aboutRooms:
    'Mit einem Raum bekommt deine Klasse einen kurzen Code und du einen Bericht, wer wie abgeschnitten hat. Wörter, Namen und Spiele liegen auf dem Server der Bestenliste.',
  roomPassword: 'Passwort zum Erstellen von Räumen',
  roomsEnd: (days) => `Ein Raum wird ${count(days, 'Tag', 'Tage')} nach dem Erstellen gelöscht.`,
  makeRoom: 'Raum erstellen',
};

export const playground: Catalogue['playground'] = {
  language: 'Sprache der Schaltflächen und Meldungen',
  asThePage: 'Wie auf deiner Seite',
  theme: 'Design',
  themes: { dark: 'Dunkel', light: 'Hell', auto: 'Wie auf dem jeweiligen Gerät' },
  ownColours: 'Eigene Farben verwenden',
  colours: { background: 'Hintergrund', text: 'Text', accent: 'Akzent' },
  tooFaint: {
    text: 'Der Text ist auf diesem Hintergrund schwer zu lesen.',
    accent: 'Überschriften in der Akzentfarbe sind auf diesem Hintergrund schwer zu lesen.',
  },
  events: 'Ereignisse des Spiels oben',
  code: 'Code für deine Seite',
  script: 'Skript-Code in HTML',
  react: 'Komponente für React oder Next.js',
  iframe: 'Iframe-Code für Editoren, die Skripte entfernen',
  parent: 'Adresse deiner Website, falls das Iframe ihr Ergebnisse senden soll',
  parentExample: 'https://schule.example',
  sendsTo: (origin) => `Ergebnisse gehen nur an Seiten unter ${origin}.`,
  badParent: 'Das ist keine Adresse einer Website, daher werden keine Ergebnisse gesendet.',
  ownPage: (game) => `${game} auf eigener Seite öffnen`,
};

export const files: Catalogue['files'] = {
  title: 'Oder herunterladen',
  aboutFile: 'Eine einzige Datei: öffnen und spielen, auch ohne Netz. Du bekommst keine Ergebnisse zurück.',
  file: 'HTML-Datei herunterladen',
  aboutPackage:
    'Ein Paket für Moodle, Canvas oder eine andere Lernplattform. Es meldet pro Person das beste beendete Spiel.',
  passMark: 'Bestanden ab (von 100)',
  package: 'SCORM-Paket herunterladen',
  made: 'Fertig. Sieh in deinen Downloads nach.',
  notLoaded: 'Die Datei konnte nicht erstellt werden. Prüfe deine Verbindung und versuch es nochmal.',
  notRunning:
    'Wenn kein Spiel erscheint, speichere diese Datei und öffne sie in einem Browser: Safari 16.4, Chrome 111, Firefox 121 oder neuer.',
};

export const scorm: Catalogue['scorm'] = {
  noPlatform: 'Das Spiel wurde nicht über eine Lernplattform geöffnet, daher wird nichts gemeldet.',
  notOpened:
    'Die Lernplattform hat nicht geantwortet, daher wird nichts gemeldet. Öffne das Spiel nochmal in deinem Kurs.',
  noCredit:
    'Die Lernplattform hat das Spiel nur zur Ansicht geöffnet, daher wird nichts gemeldet. Starte dort einen neuen Versuch, um bewertet zu werden.',
  notSaved:
    'Die Lernplattform hat deinen letzten Stand nicht angenommen. Lass diese Seite offen, dann wird er erneut gesendet.',
  lostPlace: 'Dein Spielstand passt nicht zu diesem Spiel, daher beginnst du von vorn.',
  placeFull: 'Dieses Spiel ist zu lang, um deinen Spielstand zu speichern. Spiel es zu Ende, bevor du gehst.',
  passMark: 'Bestanden ab:',
  grade: 'Beste gemeldete Bewertung:',
  passed: 'Du hast bestanden.',
  unmarked: 'Wörter, die gezeigt werden mussten und nicht bewertet werden:',
  shown: '(gezeigt)',
};
