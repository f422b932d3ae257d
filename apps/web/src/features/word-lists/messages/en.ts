import { LIST_WORDING } from '@orbit-arcade/words/list-wording';

export const listImport = {
  label: 'Type or paste your words, or drop a file here',
  example: 'moon\nplanet\ncomet - ice, dust and a tail',
  add: 'Add these words',
  chooseFile: 'Choose a file',
  dropFile: 'Do not use this file',
  reading: 'Reading {file}…',
  nothingToAdd: 'Type or paste some words first.',
  found: { one: '{count} word found.', other: '{count} words found.' },
  foundInFile: { one: '{count} word found in {file}.', other: '{count} words found in {file}.' },
  added: {
    zero: 'Words added: {added}.',
    other: 'Words added: {added}. Words with a new clue or answer: {count}.',
  },
  languageFound: 'By the header, the list’s language is {language}.',
  notes: 'Notes on your list',
  howRead: 'Not read right?',
  firstRows: 'The first rows, as they were read',
  ofWords: {
    uses: { word: 'Word', clue: 'Clue', unused: 'Left out' },
    whichColumns: 'More than two columns could serve. Which has the words, and which the clues?',
    wordColumn: 'Words are in',
    clueColumn: 'Clues are in',
    swap: 'Swap words and clues',
    everyCell: 'Every cell is a word',
    separator: 'Between word and clue',
  },
  ofNames: {
    uses: { word: 'Name', clue: 'Surname', unused: 'Left out' },
    whichColumns: 'More than two columns could serve. Check that these are the right ones.',
    wordColumn: 'Names are in',
    clueColumn: 'Surnames are in',
    swap: 'Swap names and surnames',
    everyCell: 'Every cell is a name',
    separator: 'Between the columns',
  },
  isThatRight: 'Is that right?',
  /** For each of the reader's doubts, the button that reads the list the other way. */
  otherReadings: {
    'two-languages': 'No, the other way round',
    'clue-first': 'No, the other way round',
    'long-words': 'No, the other way round',
    'few-clues': 'No, keep each line whole',
    'words-or-clues': 'No, they are all words',
    'all-words': 'No, they are words and clues',
    'split-at-spaces': 'No, keep each line whole',
    'lines-are-phrases': 'No, split at each space',
    'maybe-pairs': 'No, every second line is a clue',
    'surnames-first': 'No, each name is a pupil',
    'maybe-title': 'No, leave it out',
  },
  column: 'Column {place}',
  columnWithSample: 'Column {place}: {sample}',
  noClues: 'No column',
  sheet: 'Sheet',
  header: 'Header row',
  noHeader: 'None',
  row: 'Row {place}: {sample}',
  more: 'Still not right?',
  typedSeparator: 'Or type what is between',
  separators: {
    none: 'Nothing: one column',
    comma: 'A comma',
    semicolon: 'A semicolon',
    tab: 'A tab',
    bar: 'A bar',
    dash: 'A dash',
    colon: 'A colon',
    equals: 'An equals sign',
    space: 'A space',
    newLine: 'A new line',
  },
  ownSeparator: 'As found: {separator}',
  ownGap: 'As found: a gap',
  encoding: 'Letters are saved as',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Western European',
    'windows-1250': 'Central European',
    'windows-1251': 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1254': 'Turkish',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-1257': 'Baltic',
    macintosh: 'Old Mac',
  },
  quoted: '"{text}"',
} as const;

/** The list reader's own notes and errors. */
export const listNotes = LIST_WORDING;

/** In their place, for a list of names. */
export const nameNotes = {
  'extra-columns': 'Line {line}: columns other than the names were left out, here and below.',
  'no-words': 'No names were found.',
} as const;

export const course = {
  title: 'The spelling course',
  year: 'School year',
  yearOf: 'Year {year} (age {from} to {until})',
  list: 'List',
  tiles: 'Letter tiles and a voice, for early readers',
  print: 'Sheets to print',
} as const;

export const units = {
  title: 'Split into units',
  none: 'Not split',
  byHeadings: 'By its own headings',
  bySize: 'Up to {count} words each',
  unit: 'Unit',
  numbered: 'Unit {number}',
  untitled: 'Other words',
  withSize: { one: '{title} ({count} word)', other: '{title} ({count} words)' },
  ticked: 'The words that are ticked',
} as const;
