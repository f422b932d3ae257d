import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const listImport: Translation<typeof en.listImport> = {
  label: 'Wörter eingeben, einfügen oder eine Datei hierher ziehen',
  example: 'Mond\nPlanet\nKomet - Eis, Staub und ein Schweif',
  add: 'Wörter hinzufügen',
  chooseFile: 'Datei wählen',
  dropFile: 'Datei verwerfen',
  reading: '{file} wird gelesen\u00a0…',
  nothingToAdd: 'Gib zuerst ein paar Wörter ein oder füge welche ein.',
  found: { one: '{count} Wort gefunden.', other: '{count} Wörter gefunden.' },
  foundInFile: { one: '{count} Wort in {file} gefunden.', other: '{count} Wörter in {file} gefunden.' },
  added: {
    zero: 'Wörter hinzugefügt: {added}.',
    other: 'Wörter hinzugefügt: {added}. Wörter mit neuem Hinweis oder neuer Antwort: {count}.',
  },
  languageFound: 'Laut Kopfzeile ist die Sprache der Liste {language}.',
  notes: 'Anmerkungen zu deiner Liste',
  howRead: 'Nicht richtig gelesen?',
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
  column: 'Spalte {place}',
  columnWithSample: 'Spalte {place}: {sample}',
  noClues: 'Keiner Spalte',
  sheet: 'Tabellenblatt',
  header: 'Kopfzeile',
  noHeader: 'Keine',
  row: 'Zeile {place}: {sample}',
  more: 'Stimmt noch nicht?',
  typedSeparator: 'Oder Trennzeichen eingeben',
  separators: {
    none: 'Nichts: eine Spalte',
    comma: 'Komma',
    semicolon: 'Semikolon',
    tab: 'Tabulator',
    bar: 'Senkrechter Strich',
    dash: 'Gedankenstrich',
    colon: 'Doppelpunkt',
    equals: 'Gleichheitszeichen',
    space: 'Leerzeichen',
    newLine: 'Neue Zeile',
  },
  ownSeparator: 'Wie erkannt: {separator}',
  ownGap: 'Wie erkannt: ein Abstand',
  encoding: 'Zeichenkodierung',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Westeuropäisch',
    'windows-1250': 'Mitteleuropäisch',
    'windows-1251': 'Kyrillisch',
    'windows-1253': 'Griechisch',
    'windows-1254': 'Türkisch',
    'windows-1255': 'Hebräisch',
    'windows-1256': 'Arabisch',
    'windows-1257': 'Baltisch',
    macintosh: 'Alter Mac',
  },
  quoted: '"{text}"',
};

export const listNotes: Translation<typeof en.listNotes> = {
  'not-utf-8':
    'Zeile {line}: Die Datei ist nicht in UTF-8 und wurde als {encoding} gelesen. Prüfe Umlaute und Akzente.',
  'one-sheet': 'Von {count} Tabellenblättern wurde nur „{sheet}“ gelesen.',
  'stray-quote': 'Zeile {line}: Ein Anführungszeichen steht falsch, daher wurde jede Zeile für sich gelesen.',
  'split-at-spaces':
    'Zeile {line}: Bei jedem Leerzeichen wurde ein neues Wort begonnen. Trenne mit Kommas, damit Wendungen ganz bleiben.',
  'lines-are-phrases':
    'Zeile {line}: Jede Zeile wurde als eine Wendung gelesen. Setze Kommas zwischen einzelne Wörter.',
  'all-words': 'Zeile {line}: Alles wurde als Wörter ohne Hinweise gelesen.',
  'run-is-clue':
    'Zeile {line}: Alles nach dem ersten Wort wurde als sein Hinweis gelesen. Sind es lauter einzelne Wörter, gib jedem eine Zeile.',
  label: 'Zeile {line}: {text} wurde als Beschriftung gelesen und übersprungen.',
  'clue-below': 'Zeile {line}: Die Zeile unter jedem Wort wurde als sein Hinweis gelesen.',
  title: 'Zeile {line}: {text} wurde als Titel gelesen und übersprungen.',
  header: 'Zeile {line}: {text} wurde als Kopfzeile gelesen.',
  'header-again': 'Zeile {line}: Die Kopfzeile wiederholt sich und wurde übersprungen.',
  'clue-first': 'Zeile {line}: Der längere Text steht vorn und wurde daher ab hier als Hinweis gelesen.',
  'long-words':
    'Zeile {line}: Die erste Spalte wurde als Wörter gelesen, obwohl ihre Texte länger sind als die Hinweise.',
  'two-languages': 'Die Lernwörter wurden aus {word} genommen, ihre Hinweise aus {clue}.',
  'words-or-clues': 'Zeile {line}: Das zweite Wort jeder Zeile wurde als Hinweis zum ersten gelesen.',
  'few-clues':
    'Zeile {line}: Ab hier wurden einige Zeilen in Wort und Hinweis geteilt, obwohl die meisten keinen Hinweis haben.',
  'maybe-pairs':
    'Zeile {line}: Jede Zeile wurde als Wort gelesen, obwohl jede zweite ein Hinweis sein könnte.',
  'maybe-title': 'Zeile {line}: {text} wurde als Eintrag gelesen, könnte aber eine Überschrift sein.',
  'surnames-first': 'Zeile {line}: Was vor einem Komma steht, wurde als Nachname gelesen.',
  'extra-columns': 'Zeile {line}: Alle Spalten außer Wort und Hinweis wurden ab hier weggelassen.',
  'no-word': 'Zeile {line}: {text} enthält kein Wort und wurde übersprungen.',
  'no-letter': 'Zeile {line}: {text} hat keinen Buchstaben zum Raten und wurde übersprungen.',
  'damaged-letter': 'Zeile {line}: {text} hat einen beschädigten Buchstaben und wurde übersprungen.',
  'word-too-long': 'Zeile {line}: {text} hat mehr als {most} Zeichen und wurde übersprungen.',
  duplicate: 'Zeile {line}: {text} steht schon in Zeile {earlier} und wurde übersprungen.',
  aside: 'Zeile {line}: {text} wurde aus dem Wort entfernt.',
  answers: 'Zeile {line}: Für {text} ist jede dieser Antworten richtig: {answers}.',
  'too-many-answers': 'Zeile {line}: {text} hat mehr als {most} Antworten und wurde übersprungen.',
  'kept-whole':
    'Zeile {line}: {text} bleibt eine einzige Antwort und muss mit Satzzeichen geschrieben werden.',
  'unlike-others': 'Zeile {line}: {text} ist anders als die übrigen Wörter. Prüfe, ob es dazugehört.',
  'no-clue': 'Zeile {line}: {text} hat keinen Hinweis. Prüfe, ob es noch zur Zeile darüber gehört.',
  'clue-runs-on': 'Zeile {line}: Alles nach {text} wurde als Hinweis dazu gelesen.',
  'clue-cut': 'Zeile {line}: Der Hinweis zu {text} wurde auf {most} Zeichen gekürzt.',
  others: { one: 'Dasselbe gilt noch einmal.', other: 'Dasselbe gilt noch {count}-mal.' },
  'bad-choice': 'Die Auswahl für {choice} passt nicht zu dieser Liste.',
  'no-words': 'Es wurden keine Wörter gefunden.',
  'too-large': 'Das ist größer als {megabytes} MB. Kopiere nur die Wörter und Hinweise in eine neue Datei.',
  'too-large-unpacked':
    'Diese Datei ist entpackt größer als {megabytes} MB. Kopiere nur die Wörter und Hinweise in eine neue.',
  'too-many-entries': 'Diese Liste hat mehr als 5.000 Einträge. Teile sie in kleinere Listen auf.',
  'damaged-file':
    'Diese Datei ist beschädigt oder unvollständig. Speichere sie erneut oder füge die Wörter hier ein.',
  pdf: 'Das ist eine PDF-Datei. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'rich-text':
    'Das ist ein Rich-Text-Dokument (Word oder TextEdit). Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'old-office-file':
    'Das ist eine alte oder passwortgeschützte Excel- oder Word-Datei. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'other-office-file':
    'Das ist eine Datei aus LibreOffice Writer, Numbers oder Pages oder eine Präsentation. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'web-page':
    'Das ist eine Webseite oder eine XML-Datei. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'anki-package':
    'Das ist ein Anki-Paket und kein Export der Notizen als reiner Text. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'other-archive':
    'Das ist eine ZIP-Datei ohne Arbeitsmappe oder Word-Dokument. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
  'not-text':
    'Das ist keine Textdatei. Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.',
};

export const nameNotes: Translation<typeof en.nameNotes> = {
  'extra-columns': 'Zeile {line}: Alle Spalten außer den Namen wurden ab hier weggelassen.',
  'no-words': 'Es wurden keine Namen gefunden.',
};

export const course: Translation<typeof en.course> = {
  title: 'Rechtschreibkurs Englisch',
  year: 'Schuljahr',
  yearOf: 'Year {year} ({from} bis {until} Jahre)',
  list: 'Liste',
  tiles: 'Buchstabenplättchen und Vorlesestimme, für Leseanfänger',
  print: 'Arbeitsblätter zum Drucken',
};

export const units: Translation<typeof en.units> = {
  title: 'In Einheiten aufteilen',
  none: 'Nicht aufteilen',
  byHeadings: 'Nach den Überschriften der Liste',
  bySize: 'Je bis zu {count} Wörter',
  unit: 'Einheit',
  numbered: 'Einheit {number}',
  untitled: 'Weitere Wörter',
  withSize: { one: '{title} ({count} Wort)', other: '{title} ({count} Wörter)' },
  ticked: 'Die angekreuzten Wörter',
};
