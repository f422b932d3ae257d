import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const maker: Translation<typeof en.maker> = {
  title: 'Titel (freiwillig)',
  activity: 'Was ist die Aufgabe?',
  notFixed: 'Freie Wahl',
  playersChoose: 'Mit einer Klasse oder in einem SCORM-Paket gilt bei „Freie Wahl“ die übliche Einstellung.',
  cannotShare: 'Dieses Spiel ist noch nicht fertig. {why}',
  unread: 'Die neuen Wörter konnten nicht gelesen werden. Korrigiere oder entferne sie.',
  nonePicked: 'Es ist kein Wort eingetragen und ausgewählt.',
  notSaved:
    'Dieser Browser hat keinen Platz für deine Liste oder erlaubt das Speichern nicht. Sichere ihren Link, bevor du gehst.',
  steps: { words: 'Wörter', activity: 'Aufgabe', share: 'Teilen' },
  next: 'Weiter: {step}',
  settings: 'Einstellungen',
  otherGames: 'Oder ein Spiel ohne deine Wörter',
  listUnused: '{game} verwendet diese Wörter nicht. Wähle eine andere Aufgabe, um mit ihnen zu spielen.',
  notSet: 'Nicht angegeben',
};

export const myLists: Translation<typeof en.myLists> = {
  title: 'Meine Listen und Klassen',
  savedHere:
    'Listen werden beim Schreiben in diesem Browser gespeichert. Zum Mitnehmen exportierst du sie auf der Seite „Fortschritt“.',
  safariAdvice: 'Exportiere deine Listen ab und zu.',
  notStored: 'Dieser Browser hat dafür keinen Platz. Es geht verloren, wenn du die Seite verlässt.',
  new: 'Neue Liste',
  readyMade: 'Fertige Listen',
  lists: 'Listen',
  rooms: 'Klassen',
  yourRoom: 'Deine Klasse:',
  about: { zero: '{date}', one: '{count} Wort · {date}', other: '{count} Wörter · {date}' },
  copy: 'Kopieren',
  copyAction: '{list} kopieren',
  copyOf: 'Kopie von {list}',
  rename: 'Umbenennen',
  renameOf: '{list} umbenennen',
  newTitle: 'Neuer Titel',
  delete: 'Löschen',
  deleteOf: '{list} löschen',
  deleted: 'Gelöscht: {list}',
  undo: 'Rückgängig',
  undoOf: 'Löschen von {list} rückgängig machen',
  forget: 'Vergessen',
  forgetOf: '{room} vergessen',
  askToForget: 'Diese Klasse vergessen?',
  forgetWarning:
    'Dieser Browser löscht seinen Schlüssel zu {room}. Die Klasse bleibt bestehen und lässt sich nur noch mit deinem eigenen Link öffnen. Willst du sie löschen, öffne sie stattdessen.',
};

export const list: Translation<typeof en.list> = {
  title: { one: 'Deine Liste: {count} Wort', other: 'Deine Liste: {count} Wörter' },
  tooLong:
    'Ein Spiel fasst bis zu {count} Wörter, diese Liste hat {length}. Wähle die gewünschten aus oder lass den Zufall entscheiden.',
  ticked: 'Ausgewählt: {words}.',
  sample: '{size} zufällige',
  tickAll: 'Alle auswählen',
  untick: 'Alle abwählen',
  earlier: 'Vorige Zeilen',
  later: 'Nächste Zeilen',
  word: 'Wort {place}',
  clue: 'Hinweis {place}',
  noClue: 'Hinweis (freiwillig)',
  also: 'Auch richtig',
  alsoOf: 'Auch richtig für Wort {place}',
  alsoExample: 'eins; noch eins',
  addAnswer: 'Weitere richtige Antwort zu Wort {place} hinzufügen',
  swap: 'Wörter und Hinweise tauschen',
  use: 'Wort {place} verwenden',
  remove: 'Wort {place} entfernen',
  repeated: 'Wort {place} ist dasselbe wie Wort {earlier} und wird nur einmal gespielt.',
  undo: 'Rückgängig',
  clear: 'Liste leeren',
  addClues: 'Hinweise hinzufügen',
};

export const share: Translation<typeof en.share> = {
  how: 'So teilst du es',
  methods: { link: 'Per Link', class: 'Mit einer Klasse', website: 'Auf einer Website' },
  notReady: 'Es gibt noch nichts zu teilen. Der Grund steht unten.',
  link: 'Link',
  aboutLink:
    'Der Link enthält dein ganzes Spiel. Kein Server sieht es, und du bekommst keine Ergebnisse zurück.',
  qrCode: 'QR-Code für den Link',
};

export const playground: Translation<typeof en.playground> = {
  language: 'Sprache der Schaltflächen und Meldungen',
  asThePage: 'Wie auf deiner Seite',
  theme: 'Farben',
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
  sendsTo: 'Ergebnisse gehen nur an Seiten unter {origin}.',
  badParent: 'Das ist keine Adresse einer Website, daher werden keine Ergebnisse gesendet.',
  ownPage: '{game} auf eigener Seite öffnen',
  daily: 'Jeden Tag das Tagesrätsel statt dieses Spiels',
  samples: { newspaper: 'Zeitung', library: 'Bücherei', festival: 'Festival' },
  sampleTitles: { newspaper: 'Das Morgenrätsel', library: 'Leseecke', festival: 'Nachtschicht' },
  trySample: 'Beispielmarken',
  noBrand: 'Ohne Marke',
  title: 'Dein Name für das Spiel',
  font: 'Schrift',
  corners: 'Ecken',
  usualCorners: 'Wie im Spiel',
  sampleArt: 'Ein Beispielbild, das du durch deins ersetzt. Ein Iframe kann keins zeigen',
};
