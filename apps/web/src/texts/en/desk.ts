// What a room's owner reads.
import { count } from './count.js';

export const desk = {
  aboutCode: 'Pupils type this code on the arcade’s home page.',
  codeClosed: 'This room has no code. Its link and its QR code still work.',
  projector: 'Show on the projector',
  changeCode: 'Change the code',
  askToChangeCode: 'Change the code?',
  closeCode: 'Close the code',
  askToCloseCode: 'Close the code?',
  codeWarning:
    'This code stops working for good. Anyone who has the room’s link, or is in it already, can play on.',
  openCode: 'Make a code',
  linkAndQrCode: 'Link and QR code',
  playersLink: 'Link for players',
  playersQrCode: 'QR code for players',
  endsOn: (date: string): string => `This room and its results will be removed on ${date}.`,
  outOfDate: 'The scoreboard is not answering, so this may be out of date. It will catch up by itself.',

  words: (words: number): string => `This room’s ${count(words, 'word')}`,
  reuseWords: 'Reuse these words',
  setUp: 'This room’s game',
  reuseSetUp: 'Set it up again',

  pupilsAndList: 'Pupils, class list and ranking',
  pupils: 'Pupils',
  showsRanking: 'Let pupils see each other’s best scores, with names while the door is open',
  saveClassList: 'Save the class list',
  classListSaved: 'The class list is saved.',
  rename: 'Rename',
  renameOf: (name: string): string => `Rename ${name}`,
  newName: 'New name',
  merge: 'Merge',
  mergeOf: (name: string): string => `Merge ${name}`,
  samePupilAs: (name: string): string => `${name} is the same pupil as`,
  aboutMerging: 'Their games all go under the name that you pick. They cannot be parted again.',
  askToMerge: 'Merge these pupils?',
  mergeWarning: (name: string, other: string): string =>
    `A pupil is called ${other} already. The games of ${name} go under that name, and cannot be parted again.`,
  removePupilOf: (name: string): string => `Remove pupil: ${name}`,
  askToRemovePupil: 'Remove this pupil?',
  removePupilWarning: (name: string): string =>
    `${name} goes for good, with all their games from every device.`,

  everyGame: 'Every finished game',
  bestFirst: 'The best come first',
  score: 'Score',
  finishedAt: 'Finished',
  missed: 'Missed words',
  actions: 'Actions',
  watchOf: (name: string): string => `Watch ${name}`,
  remove: 'Remove',
  removeOf: (name: string): string => `Remove ${name}`,
  askToRemove: 'Remove this result?',
  resultOf: (name: string, score: number): string => `${name}, ${score}`,
  range: (first: number, last: number, total: number): string => `Results ${first} to ${last} of ${total}`,
  previous: 'Previous',
  next: 'Next',

  keyNotSaved:
    'This browser cannot save this room. Copy your own link, at the foot of this page, or you will lose the way back to it.',
  yourKey: 'Your own link, and deleting the room',
  ownersLink: 'Your own link to this page. Keep it private',
  safariAdvice: 'Keep your link to this page somewhere else too.',
  delete: 'Delete the room',
  askToDelete: 'Delete this room?',
  deleteWarning: 'Its words, players and results go for good.',
  confirmDelete: 'Delete',
};

export const classList = {
  label: 'Class list, one name on each line (optional)',
  about:
    'You see who has not played. Pupils can pick their name from it while you have the door open, on the projector’s page.',
  found: (names: number): string => `${count(names, 'name')}:`,
  tooMany: (most: number, names: number): string =>
    `A class list has up to ${most} names, and this one has ${names}.`,
  tooLong: (most: number, name: string): string => `A name has up to ${most} characters. “${name}” has more.`,
  twice: (name: string): string => `“${name}” is on the class list twice. Add an initial to tell them apart.`,
};

export const projector = {
  goTo: 'Go to',
  andType: 'and type',
  leave: 'Back to my own page',
  noCode: 'Scan this to play.',
  openDoor: 'Open the door',
  closeDoor: 'Close the door',
  doorIsClosed:
    'Pupils type their names. Open the door, and for an hour their devices show the class’s names.',
  doorIsOpen: (until: string): string =>
    `Until ${until}, anyone with the code or link sees the class’s names.`,
  tally: (here: number, finished: number): string => `${here} here, ${finished} finished`,
  statuses: { absent: 'not here yet', arrived: 'here', 'part-way': 'playing', finished: 'finished' },
};

export const report = {
  title: 'Report',
  nobodyYet: 'Nobody has come yet. This fills in by itself as pupils play.',
  tally: (finished: number, pupils: number): string => `Finished: ${finished} of ${count(pupils, 'pupil')}.`,
  notPlayed: 'Not played:',
  stopped: 'Part-way:',
  whichTry: 'Which try to show',
  tries: { first: 'First try', latest: 'Latest try' },
  aboutTries: {
    first: 'Each pupil’s first try at each word, with the hardest words first.',
    latest: 'Each pupil’s latest try at each word, with the hardest words first.',
  },
  key: '✓ known, ○ shown and so not marked, ~ not known but right after a slip or a hint, ✗ missed, … not finished.',
  grid: 'Pupils by words',
  pupil: 'Pupil',
  known: 'Known',
  best: 'Best score',
  outOf: (known: number, tried: number): string => `${known} of ${tried}`,
  knownBy: (known: number, tried: number): string => `${known}\u00a0of\u00a0${tried} knew\u00a0it`,
  grades: {
    known: 'Known',
    shown: 'Shown',
    nearly: 'Not known',
    missed: 'Missed',
    'out-of-time': 'Missed',
    unfinished: 'Unfinished',
  },
  outOfTime: '(time ran out)',
  shown: '(shown)',
  shownWords: (words: number): string => `${words} shown`,
  hints: (hints: number): string => `(${count(hints, 'hint')})`,
  statuses: {
    absent: 'Not played',
    arrived: 'Came, nothing done',
    'part-way': 'Part-way',
    finished: 'Finished',
  },
  hardestOnly: (shown: number, words: number): string =>
    `These are the ${shown} hardest of ${words} words. The spreadsheet has them all.`,
  showAll: 'Show them all',
  leftOut: (shown: number, pupils: number): string =>
    `Only the first ${count(shown, 'pupil')} of ${pupils} are here.`,
  nextWeek: (words: number): string => `Next week’s list: ${count(words, 'missed word')}`,
  nextTitle: (title: string): string => `Missed in ${title}`,
  print: 'Print',
  download: 'Download the spreadsheet',

  sheets: { grid: 'Report', words: 'Words', games: 'Games' },
  status: 'Status',
  lastHeard: 'Last played',
  word: 'Word',
  also: 'Also right',
  clue: 'Clue',
  tried: 'Pupils marked on it',
  missed: 'Pupils who did not know it',
};
