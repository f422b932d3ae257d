import type { ListWording } from '@orbit-arcade/words/list-wording';
import { whole } from './count.js';

const OPEN_IT =
  'Öffne die Datei, kopiere die Wörter und füge sie hier ein, oder speichere sie als .docx, .xlsx oder CSV.';

export const listNotes: ListWording = {
  'not-utf-8': ({ line, encoding }) =>
    `Zeile ${line}: Die Datei ist nicht in UTF-8 und wurde als ${encoding} gelesen. Prüfe Umlaute und Akzente.`,
  'one-sheet': ({ sheet, count }) => `Von ${count} Tabellenblättern wurde nur „${sheet}“ gelesen.`,
  'stray-quote': ({ line }) =>
    `Zeile ${line}: Ein Anführungszeichen steht falsch, daher wurde jede Zeile für sich gelesen.`,
  'split-at-spaces': ({ line }) =>
    `Zeile ${line}: Bei jedem Leerzeichen wurde ein neues Wort begonnen. Trenne mit Kommas, damit Wendungen ganz bleiben.`,
  'lines-are-phrases': ({ line }) =>
    `Zeile ${line}: Jede Zeile wurde als eine Wendung gelesen. Setze Kommas zwischen einzelne Wörter.`,
  'all-words': ({ line }) => `Zeile ${line}: Alles wurde als Wörter ohne Hinweise gelesen.`,
  'run-is-clue': ({ line }) =>
    `Zeile ${line}: Alles nach dem ersten Wort wurde als sein Hinweis gelesen. Sind es lauter einzelne Wörter, gib jedem eine Zeile.`,
  label: ({ line, text }) => `Zeile ${line}: ${text} wurde als Beschriftung gelesen und übersprungen.`,
  'clue-below': ({ line }) => `Zeile ${line}: Die Zeile unter jedem Wort wurde als sein Hinweis gelesen.`,
  title: ({ line, text }) => `Zeile ${line}: ${text} wurde als Titel gelesen und übersprungen.`,
  header: ({ line, text }) => `Zeile ${line}: ${text} wurde als Kopfzeile gelesen.`,
  'header-again': ({ line }) => `Zeile ${line}: Die Kopfzeile wiederholt sich und wurde übersprungen.`,
  'clue-first': ({ line }) =>
    `Zeile ${line}: Der längere Text steht vorn und wurde daher ab hier als Hinweis gelesen.`,
  'long-words': ({ line }) =>
    `Zeile ${line}: Die erste Spalte wurde als Wörter gelesen, obwohl ihre Texte länger sind als die Hinweise.`,
  'two-languages': ({ word, clue }) =>
    `Die Lernwörter wurden aus ${word} genommen, ihre Hinweise aus ${clue}.`,
  'words-or-clues': ({ line }) =>
    `Zeile ${line}: Das zweite Wort jeder Zeile wurde als Hinweis zum ersten gelesen.`,
  'few-clues': ({ line }) =>
    `Zeile ${line}: Ab hier wurden einige Zeilen in Wort und Hinweis geteilt, obwohl die meisten keinen Hinweis haben.`,
  'maybe-pairs': ({ line }) =>
    `Zeile ${line}: Jede Zeile wurde als Wort gelesen, obwohl jede zweite ein Hinweis sein könnte.`,
  'surnames-first': ({ line }) => `Zeile ${line}: Was vor einem Komma steht, wurde als Nachname gelesen.`,
  'maybe-title': ({ line, text }) =>
    `Zeile ${line}: ${text} wurde als Eintrag gelesen, könnte aber eine Überschrift sein.`,
  'extra-columns': ({ line }) =>
    `Zeile ${line}: Alle Spalten außer Wort und Hinweis wurden ab hier weggelassen.`,
  'no-word': ({ line, text }) => `Zeile ${line}: ${text} enthält kein Wort und wurde übersprungen.`,
  'no-letter': ({ line, text }) =>
    `Zeile ${line}: ${text} hat keinen Buchstaben zum Raten und wurde übersprungen.`,
  'damaged-letter': ({ line, text }) =>
    `Zeile ${line}: ${text} hat einen beschädigten Buchstaben und wurde übersprungen.`,
  'word-too-long': ({ line, text, most }) =>
    `Zeile ${line}: ${text} hat mehr als ${most} Zeichen und wurde übersprungen.`,
  duplicate: ({ line, text, earlier }) =>
    `Zeile ${line}: ${text} steht schon in Zeile ${earlier} und wurde übersprungen.`,
  aside: ({ line, text }) => `Zeile ${line}: ${text} wurde aus dem Wort entfernt.`,
  answers: ({ line, text, answers }) =>
    `Zeile ${line}: Für ${text} ist jede dieser Antworten richtig: ${answers}.`,
  'too-many-answers': ({ line, text, most }) =>
    `Zeile ${line}: ${text} hat mehr als ${most} Antworten und wurde übersprungen.`,
  'kept-whole': ({ line, text }) =>
    `Zeile ${line}: ${text} bleibt eine einzige Antwort und muss mit Satzzeichen geschrieben werden.`,
  'unlike-others': ({ line, text }) =>
    `Zeile ${line}: ${text} ist anders als die übrigen Wörter. Prüfe, ob es dazugehört.`,
  'no-clue': ({ line, text }) =>
    `Zeile ${line}: ${text} hat keinen Hinweis. Prüfe, ob es noch zur Zeile darüber gehört.`,
  'clue-runs-on': ({ line, text }) => `Zeile ${line}: Alles nach ${text} wurde als Hinweis dazu gelesen.`,
  'clue-cut': ({ line, text, most }) =>
    `Zeile ${line}: Der Hinweis zu ${text} wurde auf ${most} Zeichen gekürzt.`,
  others: ({ count }) => `Dasselbe gilt noch ${count === 1 ? 'einmal' : `${whole(count)}-mal`}.`,

  'bad-choice': ({ choice }) => `Die Auswahl für ${choice} passt nicht zu dieser Liste.`,
  'no-words': () => 'Es wurden keine Wörter gefunden.',
  'too-large': ({ megabytes }) =>
    `Das ist größer als ${megabytes} MB. Kopiere nur die Wörter und Hinweise in eine neue Datei.`,
  'too-large-unpacked': ({ megabytes }) =>
    `Diese Datei ist entpackt größer als ${megabytes} MB. Kopiere nur die Wörter und Hinweise in eine neue.`,
  'too-many-entries': () => 'Diese Liste hat mehr als 5.000 Einträge. Teile sie in kleinere Listen auf.',
  'damaged-file': () =>
    'Diese Datei ist beschädigt oder unvollständig. Speichere sie erneut oder füge die Wörter hier ein.',
  pdf: () => `Das ist eine PDF-Datei. ${OPEN_IT}`,
  'rich-text': () => `Das ist ein Rich-Text-Dokument (Word oder TextEdit). ${OPEN_IT}`,
  'old-office-file': () => `Das ist eine alte oder passwortgeschützte Excel- oder Word-Datei. ${OPEN_IT}`,
  'other-office-file': () =>
    `Das ist eine Datei aus LibreOffice Writer, Numbers oder Pages oder eine Präsentation. ${OPEN_IT}`,
  'web-page': () => `Das ist eine Webseite oder eine XML-Datei. ${OPEN_IT}`,
  'anki-package': () => `Das ist ein Anki-Paket und kein Export der Notizen als reiner Text. ${OPEN_IT}`,
  'other-archive': () => `Das ist eine ZIP-Datei ohne Arbeitsmappe oder Word-Dokument. ${OPEN_IT}`,
  'not-text': () => `Das ist keine Textdatei. ${OPEN_IT}`,
};
