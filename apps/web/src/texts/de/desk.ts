import type { Catalogue } from '../catalogue.js';
import { count, whole } from './count.js';

export const desk: Catalogue['desk'] = {
  aboutCode: 'Die Lernenden geben diesen Code auf der Startseite der Arcade ein.',
  codeClosed: 'Dieser Raum hat keinen Code. Link und QR-Code funktionieren weiterhin.',
  projector: 'Am Beamer zeigen',
  changeCode: 'Code ändern',
  askToChangeCode: 'Code ändern?',
  closeCode: 'Code sperren',
  askToCloseCode: 'Code sperren?',
  codeWarning:
    'Dieser Code wird für immer ungültig. Wer den Link zum Raum hat oder schon darin ist, kann weiterspielen.',
  openCode: 'Code erstellen',
  linkAndQrCode: 'Link und QR-Code',
  playersLink: 'Link zum Mitspielen',
  playersQrCode: 'QR-Code zum Mitspielen',
  endsOn: (date) => `Dieser Raum wird am ${date} mit seinen Ergebnissen gelöscht.`,
  outOfDate:
    'Die Bestenliste antwortet nicht, daher ist dieser Stand vielleicht veraltet. Er aktualisiert sich von selbst.',

  words: (words) => `${count(words, 'Wort', 'Wörter')} in diesem Raum`,
  reuseWords: 'Wörter erneut nutzen',
  setUp: 'Das Spiel in diesem Raum',
  reuseSetUp: 'Erneut einrichten',

  pupilsAndList: 'Lernende, Klassenliste und Rangliste',
  pupils: 'Lernende',
  showsRanking: 'Lernende sehen die Rekorde der anderen, bei offener Tür mit Namen',
  saveClassList: 'Klassenliste speichern',
  classListSaved: 'Die Klassenliste ist gespeichert.',
  rename: 'Umbenennen',
  renameOf: (name) => `${name} umbenennen`,
  newName: 'Neuer Name',
  merge: 'Zusammenlegen',
  mergeOf: (name) => `Zusammenlegen: ${name}`,
  samePupilAs: (name) => `${name} ist dieselbe Person wie`,
  aboutMerging: 'Alle Spiele laufen dann unter dem Namen, den du wählst. Sie lassen sich nicht mehr trennen.',
  askToMerge: 'Diese Namen zusammenlegen?',
  mergeWarning: (name, other) =>
    `Jemand heißt schon ${other}. Die Spiele von ${name} laufen dann unter diesem Namen und lassen sich nicht mehr trennen.`,
  removePupilOf: (name) => `Person entfernen: ${name}`,
  askToRemovePupil: 'Diese Person entfernen?',
  removePupilWarning: (name) => `${name} wird endgültig entfernt, mit allen Spielen von allen Geräten.`,

  everyGame: 'Alle beendeten Spiele',
  bestFirst: 'Die besten zuerst',
  score: 'Ergebnis',
  finishedAt: 'Beendet',
  missed: 'Fehlerwörter',
  actions: 'Aktionen',
  watchOf: (name) => `Spiel von ${name} ansehen`,
  remove: 'Entfernen',
  removeOf: (name) => `${name} entfernen`,
  askToRemove: 'Dieses Ergebnis entfernen?',
  resultOf: (name, score) => `${name}, ${whole(score)}`,
  range: (first, last, total) => `Ergebnisse ${whole(first)} bis ${whole(last)} von ${whole(total)}`,
  previous: 'Zurück',
  next: 'Weiter',

  keyNotSaved:
    'Dieser Browser kann den Raum nicht speichern. Kopiere deinen eigenen Link unten auf dieser Seite, sonst kommst du nicht mehr hierher zurück.',
  yourKey: 'Dein eigener Link und das Löschen des Raums',
  ownersLink: 'Dein eigener Link zu dieser Seite. Halte ihn geheim',
  safariAdvice: 'Bewahre deinen Link zu dieser Seite auch woanders auf.',
  delete: 'Raum löschen',
  askToDelete: 'Diesen Raum löschen?',
  deleteWarning: 'Seine Wörter, Namen und Ergebnisse sind dann für immer weg.',
  confirmDelete: 'Löschen',
};

export const classList: Catalogue['classList'] = {
  label: 'Klassenliste, ein Name pro Zeile (optional)',
  about:
    'Du siehst, wer nicht gespielt hat. Solange du auf der Beamer-Seite die Tür offen hast, können die Lernenden daraus ihren Namen wählen.',
  found: (names) => `${count(names, 'Name', 'Namen')}:`,
  tooMany: (most, names) =>
    `Eine Klassenliste hat höchstens ${whole(most)} Namen, diese hat ${whole(names)}.`,
  tooLong: (most, name) => `Ein Name hat höchstens ${most} Zeichen. „${name}“ hat mehr.`,
  twice: (name) => `„${name}“ steht zweimal auf der Klassenliste. Ergänze zur Unterscheidung eine Initiale.`,
};

export const projector: Catalogue['projector'] = {
  goTo: 'Öffne',
  andType: 'und gib ein:',
  leave: 'Zurück zu meiner Seite',
  noCode: 'Scannen und mitspielen.',
  openDoor: 'Tür öffnen',
  closeDoor: 'Tür schließen',
  doorIsClosed:
    'Die Lernenden geben ihre Namen ein. Öffnest du die Tür, zeigen ihre Geräte eine Stunde lang die Namen der Klasse.',
  doorIsOpen: (until) => `Bis ${until} sehen alle mit Code oder Link die Namen der Klasse.`,
  tally: (here, finished) => `${here} da, ${finished} fertig`,
  statuses: { absent: 'noch nicht da', arrived: 'da', 'part-way': 'spielt', finished: 'fertig' },
};

export const report: Catalogue['report'] = {
  title: 'Bericht',
  nobodyYet: 'Noch ist niemand da. Der Bericht füllt sich von selbst, sobald gespielt wird.',
  tally: (finished, pupils) => `Fertig: ${whole(finished)} von ${count(pupils, 'Person', 'Lernenden')}.`,
  notPlayed: 'Nicht gespielt:',
  stopped: 'Angefangen:',
  whichTry: 'Angezeigter Versuch',
  tries: { first: 'Erster Versuch', latest: 'Letzter Versuch' },
  aboutTries: {
    first: 'Der erste Versuch pro Person und Wort, die schwersten Wörter zuerst.',
    latest: 'Der letzte Versuch pro Person und Wort, die schwersten Wörter zuerst.',
  },
  key: '✓ gewusst, ○ gezeigt und daher nicht bewertet, ~ nicht gewusst, aber richtig nach Fehler oder Tipp, ✗ ungelöst, … nicht beendet.',
  grid: 'Lernende und Wörter',
  pupil: 'Name',
  known: 'Gewusst',
  best: 'Rekord',
  outOf: (known, tried) => `${known} von ${tried}`,
  knownBy: (known, tried) => `${known}\u00a0von\u00a0${tried} ${known === 1 ? 'wusste' : 'wussten'}\u00a0es`,
  grades: {
    known: 'Gewusst',
    shown: 'Gezeigt',
    nearly: 'Nicht gewusst',
    missed: 'Ungelöst',
    'out-of-time': 'Ungelöst',
    unfinished: 'Nicht beendet',
  },
  outOfTime: '(Zeit abgelaufen)',
  shown: '(gezeigt)',
  shownWords: (words) => `${words} gezeigt`,
  hints: (hints) => `(${count(hints, 'Tipp', 'Tipps')})`,
  statuses: {
    absent: 'Nicht gespielt',
    arrived: 'Da, nichts gemacht',
    'part-way': 'Angefangen',
    finished: 'Fertig',
  },
  hardestOnly: (shown, words) =>
    `Das sind die ${shown} schwersten von ${words} Wörtern. In der Tabelle zum Herunterladen stehen alle.`,
  showAll: 'Alle zeigen',
  leftOut: (shown, pupils) => `Hier stehen nur die ersten ${whole(shown)} von ${whole(pupils)} Lernenden.`,
  nextWeek: (words) => `Liste für nächste Woche: ${count(words, 'Fehlerwort', 'Fehlerwörter')}`,
  nextTitle: (title) => `Fehlerwörter: ${title}`,
  print: 'Drucken',
  download: 'Tabelle herunterladen',

  sheets: { grid: 'Bericht', words: 'Wörter', games: 'Spiele' },
  status: 'Status',
  lastHeard: 'Zuletzt gespielt',
  word: 'Wort',
  also: 'Auch richtig',
  clue: 'Hinweis',
  tried: 'Lernende, bei denen es bewertet wurde',
  missed: 'Lernende, die es nicht wussten',
};
