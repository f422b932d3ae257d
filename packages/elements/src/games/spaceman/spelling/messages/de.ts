import type { Translation } from '../../../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  tagline: 'Schreib das Wort und starte die Rakete.',
  help: `Sieh dir das Wort an, hör es oder lies seinen Hinweis. Dann schreib es und drücke „Prüfen“.
Umlaute, Akzente, Bindestriche und Apostrophe zählen. Ein Punkt oder Fragezeichen am Ende nicht.
Bei einem Fehler siehst du, wo er steckt, und ein Warnlicht geht an. Beim fünften macht die Rakete peng!
Ein Tipp zeigt einen Buchstaben und kostet einen Versuch.
Du hast ein Wort gewusst, wenn es beim ersten Versuch und ohne Tipp richtig ist.
Ein Wort bringt 10 Punkte für jeden Versuch, den du noch hast.
Die Taste Esc macht Pause. Mit der Taste ? liest ein Vorleseprogramm das Spiel vor.`,
  livesLeft: { one: 'Noch {count} Versuch', other: 'Noch {count} Versuche' },
  misses: 'Deine Versuche',
  won: 'Gewusst',
  tally: '{count} von {rounds} gewusst',
  allShown: 'Alle Wörter gezeigt',
  rightInTheEnd: 'Richtig mit neuem Versuch oder Tipp: {count}.',
  rightButShown: 'Richtig nach dem Ansehen: {count}.',
  capitalsCount: 'Groß oder klein zählt.',
  capitalsIgnored: 'Groß oder klein ist egal.',

  lookPrompt: 'Merk dir das Wort und deck es ab.',
  noVoice: 'Dieses Gerät kann die Wörter nicht vorlesen. Also: merken, abdecken.',
  noClue: 'Dieses Wort hat keinen Hinweis. Also: merken, abdecken.',
  listenPrompt: 'Hör zu und schreib das Wort.',
  writePrompt: 'Schreib das Wort.',
  wordToSpell: 'Das Wort ist {word}: {letters}.',
  cover: 'Abdecken',
  hear: 'Anhören',
  voice: 'Stimme',
  tryVoice: 'Stimme testen',
  noVoices: 'Dieses Gerät kann die Wörter nicht vorlesen. Sie werden gezeigt und als gezeigt vermerkt.',
  shift: 'Großbuchstabe',
  attempt: 'Dein Wort',
  erase: 'Buchstaben löschen',
  halfSpace: 'halbes Leerzeichen',
  check: 'Prüfen',
  soFar: 'Bisher: {letters}.',
  nothingWritten: 'Da steht noch nichts.',

  nearMiss: 'Ganz knapp!',
  misspelled: 'Noch nicht.',
  youWrote: 'Du hast {letters} geschrieben.',
  markWrong: '{letter} stimmt nicht.',
  markExtra: '{letter} ist zu viel.',
  markSwapped: 'Zwei Buchstaben sind vertauscht.',
  markMissing: 'Da fehlt etwas.',
  markMany: 'Schau auf die markierten Stellen.',
  wrongLetter: '{letter} (ändern)',
  extraLetter: '{letter} (zu viel)',
  swappedLetter: '{letter} (vertauscht)',
  missingLetter: '(hier fehlt etwas)',
  'empty-attempt': 'Schreib erst das Wort.',
  'already-tried': 'So hattest du es schon.',
  'too-long': 'Das ist zu lang. Erlaubt sind bis zu 80 Zeichen.',
  'last-life': 'Kein Tipp beim letzten Versuch.',
  hintCost: 'kostet 1 Versuch',
  pass: 'Auslassen',
  finish: 'Abgeben',
  handIn: 'Weiter',
  wordOf: 'Wort {round} von {rounds}.',
  wroteBefore: 'Beim Wort davor: {word}',
  tilesUsed: 'Mit Buchstabenplättchen gelegt.',
  lookAtIt: 'Schau',
  makeIt: 'Leg das Wort',
  lookAgain: 'Schau noch mal',
  tryOnceMore: 'Versuch es noch mal',
  copyIt: 'Leg das Wort nach',
  tapTiles: 'Tippe auf die Buchstaben.',
  tapButton: 'Tippe jetzt auf den großen Knopf.',
  wellDone: 'Gut gemacht!',
  allDone: 'Du bist fertig! Zeig es einem Erwachsenen.',
};

export const test: Translation<typeof en.test> = {
  tagline: 'Ein Test. Das Ergebnis kommt am Ende.',
  help: 'Sieh dir das Wort an, hör es oder lies seinen Hinweis. Dann schreib es und drücke „Weiter“.\nDu hast einen Versuch pro Wort und keine Tipps. Wenn du eins nicht weißt, drücke „Auslassen“.\nAm Ende siehst du, wie es bei jedem Wort lief. Ein richtiges Wort bringt 10 Punkte.\nUmlaute, Akzente, Bindestriche und Apostrophe zählen.\nDie Taste Esc macht Pause. Mit der Taste ? liest ein Vorleseprogramm das Spiel vor.',
};

export const tiles: Translation<typeof en.tiles> = {
  tagline: 'Leg das Wort und starte die Rakete.',
  help: 'Schau dir das Wort an oder hör es. Tippe dann der Reihe nach auf seine Buchstaben und danach auf den großen Knopf.\nDer Lautsprecher sagt das Wort noch einmal. Der Pfeil mit dem Kreuz nimmt einen Buchstaben zurück.\nBei einem Fehler siehst du, wo er steckt. Nach fünf Fehlern legst du das Wort nach.',
  explosion: 'Gut nachgelegt!',
};

export const tileTest: Translation<typeof en.tileTest> = {
  tagline: test.tagline,
  help: 'Hör das Wort. Tippe dann der Reihe nach auf seine Buchstaben und auf den großen Knopf.\nDu hast einen Versuch pro Wort. Wenn du eins nicht weißt, drück auf „Auslassen“.\nAm Ende siehst du, wie es bei jedem Wort lief.',
};
