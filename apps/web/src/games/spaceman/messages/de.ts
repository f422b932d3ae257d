import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const spaceman: Translation<typeof en.spaceman> = {
  title: 'Spaceman',
  tagline: 'Errate das Wort und starte die Rakete.',
  description:
    'Errate das Wort Buchstabe für Buchstabe und starte die Rakete. Ein kostenloses Wortspiel für jedes Alter.',
  scoreName: 'Punkte',
  scoreInSentence: 'Punkte',
  scale: {
    one: 'Die volle Punktzahl gibt es für {count} Wort, ohne Tipp gelöst.',
    other: 'Die volle Punktzahl gibt es für {count} Wörter, ohne Tipp gelöst.',
  },
  scaleOfSpelling: {
    one: 'Die volle Punktzahl gibt es für {count} Wort, gleich richtig und ohne Tipp.',
    other: 'Die volle Punktzahl gibt es für {count} Wörter, gleich richtig und ohne Tipp.',
  },
  options: {
    task: 'Was gespielt wird',
    cue: 'So wird das Wort vorgegeben',
    capitals: 'Großschreibung',
    difficulty: 'Schwierigkeit',
    length: 'Buchstaben pro Wort',
    seconds: 'Zeit pro Wort',
    rounds: 'Wörter pro Spiel',
    words: 'Wörter eingeben, einfügen oder eine Datei hierher ziehen',
    language: 'Sprache deiner Liste',
    clueLanguage: 'Sprache der Hinweise',
    topic: 'Thema',
    input: 'So wird geschrieben',
    order: 'Reihenfolge der Wörter',
  },
  activities: {
    test: {
      label: 'Wörterdiktat',
      about: 'Das Gerät liest jedes Wort vor. Es gibt nur einen Versuch, und das Ergebnis kommt am Ende.',
    },
    clueTest: {
      label: 'Test mit Hinweisen',
      about: 'Man sieht nur den Hinweis. Es gibt nur einen Versuch, und das Ergebnis kommt am Ende.',
    },
    guess: {
      label: 'Buchstaben raten',
      about:
        'Man errät jedes Wort Buchstabe für Buchstabe. Das ist zum Spaß und prüft keine Rechtschreibung.',
    },
    look: { label: 'Sehen, abdecken, schreiben', about: 'Man sieht das Wort, deckt es ab und schreibt es.' },
    listen: {
      label: 'Hören und schreiben',
      about: 'Das Gerät liest das Wort vor. Hat es keine Stimme für die Sprache, zeigt es das Wort.',
    },
    clue: {
      label: 'Nach Hinweis schreiben',
      about: 'Man sieht nur den Hinweis, etwa eine Bedeutung oder eine Übersetzung.',
    },
  },
  spokenInEnglish:
    'Die Wörter werden englisch ausgesprochen, wenn du die Sprache deiner Liste nicht einstellst.',
  builtInWords: 'Ohne eigene Wörter wird mit den mitgelieferten gespielt.',
  noMeanings:
    'Diese mitgelieferten Wörter haben keine Bedeutungen und werden daher zum Merken gezeigt. Füge eigene Wörter hinzu.',
  withoutClues:
    'Diese brauchen einen Hinweis, der das Wort nicht verrät. Bis dahin werden sie gezeigt und als gezeigt vermerkt: {words}.',
  sameClue: 'Diese haben denselben Hinweis, daher ist jedes davon richtig: {words}.',
  soundAlike:
    'Diese klingen wie andere Wörter. Gib jedem einen Satz als Hinweis, der mit vorgelesen wird: {words}.',
  capitalsCount: 'Die Großschreibung zählt, daher müssen diese genau so geschrieben werden: {words}.',
  values: {
    beginner: 'Leicht',
    medium: 'Mittel',
    expert: 'Schwer',
    any: 'Egal',
    streak: 'Bis eins verloren ist',
    ignore: 'Zählt nicht',
    count: 'Zählt',
    keyboard: 'Mit der Tastatur',
    tiles: 'Mit Buchstabenplättchen, für Leseanfänger',
    shuffled: 'Gemischt',
    listed: 'Wie in der Liste',
  },
  seconds: { zero: 'Ohne Uhr', one: '{count} Sekunde', other: '{count} Sekunden' },
  daily: { one: '{count} Punkt', other: '{count} Punkte' },
  boast: { one: '{marks} {count} Punkt', other: '{marks} {count} Punkte' },
  longRun: { one: '{count} Wort {marks}', other: '{count} Wörter {marks}' },
  modes: {
    ownList: 'Deine eigene Liste',
    look: 'sehen und schreiben',
    listen: 'hören und schreiben',
    clue: 'nach Hinweis schreiben',
    capitals: 'Großschreibung zählt',
    words: { one: 'ein Wort', other: '{count} Wörter' },
    wordsOfLength: {
      one: 'ein Wort mit {length} Buchstaben',
      other: '{count} Wörter mit {length} Buchstaben',
    },
    streak: 'Wörter in Folge',
    streakOfLength: 'Wörter in Folge mit {length} Buchstaben',
    seconds: { one: '{count} Sekunde pro Wort', other: '{count} Sekunden pro Wort' },
    topic: 'Mit Thema',
    test: 'Test',
    tiles: 'mit Plättchen',
  },
  scaleOfTest: {
    one: 'Die volle Punktzahl gibt es für {count} richtiges Wort. Der erste Durchgang zählt.',
    other: 'Die volle Punktzahl gibt es für {count} richtige Wörter. Der erste Durchgang zählt.',
  },
};
