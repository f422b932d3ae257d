import { LIST_WORDING } from '@orbit-arcade/words/list-wording';
import { count } from './count.js';
import { languageName } from './languages.js';

/** Each is a value, which is the same in every language, and its label. */
type Choices = readonly (readonly [value: string, label: string])[];

export const maker = {
  choose: '1. Choose a game',
  game: 'Game',
  title: 'Title (optional)',
  setUp: '2. Set it up',
  activity: 'What should players do?',
  notFixed: 'Not fixed',
  playersChoose:
    'Whatever you do not fix, players choose. In a room or a SCORM package, it has its usual setting.',
  tryIt: '3. Try it',
  share: '4. Share it',
  cannotShare: (why: string): string => `This game cannot be shared yet. ${why}`,
  unread: 'The new words could not be read. Put them right, or take them out.',
  nonePicked: 'None of its words is filled in and ticked.',
  notSaved:
    'This browser has no room to save your list, or does not allow it. Keep its link before you leave.',
};

export const myLists = {
  title: 'My lists and rooms',
  savedHere:
    'Lists are saved in this browser as you type. To take them elsewhere, export them on the Progress page.',
  safariAdvice: 'Export your lists now and then.',
  notStored: 'This browser has no room to save that, so it will be gone when you leave the page.',
  new: 'New list',
  readyMade: 'Ready-made lists',
  lists: 'Lists',
  rooms: 'Rooms',
  yourRoom: 'Your room:',
  about: (words: number, date: string): string => (words > 0 ? `${count(words, 'word')} · ${date}` : date),
  copy: 'Copy',
  copyAction: (list: string): string => `Copy ${list}`,
  copyOf: (list: string): string => `Copy of ${list}`,
  rename: 'Rename',
  renameOf: (list: string): string => `Rename ${list}`,
  newTitle: 'New title',
  delete: 'Delete',
  deleteOf: (list: string): string => `Delete ${list}`,
  deleted: (list: string): string => `Deleted: ${list}`,
  undo: 'Undo',
  undoOf: (list: string): string => `Undo deleting ${list}`,
  forget: 'Forget',
  forgetOf: (room: string): string => `Forget ${room}`,
  askToForget: 'Forget this room?',
  forgetWarning: (room: string): string =>
    `This browser drops its key to ${room}. The room stays, and only your link to its page will open it. To delete it, open it instead.`,
};

export const listImport = {
  label: 'Type or paste your words, or drop a file here',
  example: 'comet - ice, dust and a tail',
  add: 'Add these words',
  chooseFile: 'Choose a file',
  dropFile: 'Leave this file',
  reading: (file: string): string => `Reading ${file}…`,
  nothingToAdd: 'Type or paste some words first.',
  found: (words: number, file?: string): string =>
    `${count(words, 'word')} found${file ? ` in ${file}` : ''}.`,
  added: (added: number, changed: number): string =>
    `Words added: ${added}.${changed ? ` Words with a new clue or answer: ${changed}.` : ''}`,
  languageFound: (language: string): string =>
    `By the header, the list’s language is ${languageName(language)}.`,
  notes: 'Notes on your list',
  /** The reader's own notes and refusals. */
  reader: LIST_WORDING,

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
  column: (place: number, sample: string): string => `Column ${place}${sample && `: ${sample}`}`,
  noClues: 'No column',
  sheet: 'Sheet',
  header: 'Header row',
  noHeader: 'None',
  row: (place: number, sample: string): string => `Row ${place}: ${sample}`,
  more: 'Still not right?',
  typedSeparator: 'Or type what is between',
  separators: [
    ['', 'Nothing: one column'],
    [',', 'A comma'],
    [';', 'A semicolon'],
    ['\t', 'A tab'],
    ['|', 'A bar'],
    [' - ', 'A dash'],
    [':', 'A colon'],
    ['=', 'An equals sign'],
    [' ', 'A space'],
    ['\n', 'A new line'],
  ] as Choices,
  ownSeparator: (separator: string): string => (separator ? `As found: ${separator}` : 'As found: a gap'),
  encoding: 'Letters are saved as',
  encodings: [
    ['utf-8', 'UTF-8'],
    ['windows-1252', 'Western European'],
    ['windows-1250', 'Central European'],
    ['windows-1251', 'Cyrillic'],
    ['windows-1253', 'Greek'],
    ['windows-1254', 'Turkish'],
    ['windows-1255', 'Hebrew'],
    ['windows-1256', 'Arabic'],
    ['windows-1257', 'Baltic'],
    ['macintosh', 'Old Mac'],
  ] as Choices,
};

export const list = {
  title: (words: number): string => `Your list: ${count(words, 'word')}`,
  tooLong: (most: number, length: number): string =>
    `A game takes up to ${most} words, and this list has ${length}. Tick the ones to use, or take a sample.`,
  ticked: (words: number): string => `Ticked: ${words}.`,
  sample: (size: number): string => `Random ${size}`,
  tickAll: 'Tick all',
  untick: 'Untick all',
  earlier: 'Earlier rows',
  later: 'Later rows',
  word: (place: number): string => `Word ${place}`,
  clue: (place: number): string => `Clue ${place}`,
  noClue: 'Clue (optional)',
  also: 'Also right',
  alsoOf: (place: number): string => `Also right for word ${place}`,
  alsoExample: 'one; another',
  addAnswer: (place: number): string => `Add another right answer to word ${place}`,
  swap: 'Swap words and clues',
  use: (place: number): string => `Use word ${place}`,
  remove: (place: number): string => `Remove word ${place}`,
  repeated: (place: number, earlier: number): string =>
    `Word ${place} is the same as word ${earlier}, so it is played once.`,
  undo: 'Undo',
  clear: 'Clear the list',
};

export const takeAway = {
  how: 'How to share it',
  ways: { link: 'By link', class: 'With a class', website: 'On a website' },
  notReady: 'There is nothing to share yet. Step 2 says why.',
  link: 'Link',
  aboutLink: 'The link holds your whole game, so no server sees it, and no results come back to you.',
  qrCode: 'QR code for the link',
  aboutRooms:
    'A room gives your class a short code, and gives you a report of how each pupil did. Its words, names and games are kept on the scoreboard’s server.',
  roomPassword: 'Password for making rooms',
  roomsEnd: (days: number): string => `A room is removed ${count(days, 'day')} after it is made.`,
  makeRoom: 'Make a room',
};

export const playground = {
  language: 'Language of the buttons and messages',
  asThePage: 'As your page has it',
  theme: 'Theme',
  themes: { dark: 'Dark', light: 'Light', auto: 'As the player’s device has it' },
  ownColours: 'Use my own colours',
  colours: { background: 'Background', text: 'Text', accent: 'Accent' },
  tooFaint: {
    text: 'The text is hard to read on that background.',
    accent: 'Headings in the accent colour are hard to read on that background.',
  },
  events: 'Events of the game above',
  code: 'Code for your page',
  script: 'Script snippet, in HTML',
  react: 'React or Next.js component',
  iframe: 'Iframe snippet, for editors that strip scripts',
  parent: 'Your site’s address, if the iframe should send it results',
  parentExample: 'https://school.example',
  sendsTo: (origin: string): string => `Results go to pages at ${origin}, and no others.`,
  badParent: 'That is not the address of a site, so no results are sent.',
  ownPage: (game: string): string => `Open ${game} on a page of its own`,
};

export const files = {
  title: 'Or download it',
  aboutFile: 'One file that plays when it is opened, with no network. No results come back to you.',
  file: 'Download an HTML file',
  aboutPackage:
    'A package for Moodle, Canvas or another learning platform. It reports each pupil’s best finished game.',
  passMark: 'Pass mark, out of 100',
  package: 'Download a SCORM package',
  made: 'It is ready. Look in your downloads.',
  notLoaded: 'The file could not be made. Check your connection, then try again.',
  notRunning:
    'If no game appears, save this file and open it in a browser: Safari 16.4, Chrome 111, Firefox 121 or later.',
};

/** What a SCORM package says under its game. */
export const scorm = {
  noPlatform: 'This was not opened from a learning platform, so nothing is reported.',
  notOpened:
    'The learning platform did not answer, so nothing is reported. Open this again from your course.',
  noCredit:
    'The learning platform has opened this for viewing only, so nothing is reported. To be marked, start a new attempt there.',
  notSaved:
    'The learning platform has not taken your latest work. Keep this page open, and it will be sent again.',
  lostPlace: 'Your saved place does not fit this game, so you start again.',
  placeFull: 'This game is too long for your place to be kept. Finish it before you leave.',
  passMark: 'Pass mark:',
  grade: 'Best grade reported:',
  passed: 'You have passed.',
  unmarked: 'Words that had to be shown, and are not marked:',
  shown: '(shown)',
};
