export const classForm = {
  startClass: 'Start a class',
  aboutClasses:
    'A class has one code for the year, and a card for each pupil. You set its work week by week, and see how each child does.',
  aboutRooms:
    'A room gives your pupils a short code for this game, and gives you a report of how each one did. You can set them more work later.',
  keptOnServer: 'Its words, names and games are kept on the scoreboard’s server.',
  ends: {
    one: 'Work is removed {count} day after it begins, and a class with its last work.',
    other: 'Work is removed {count} days after it begins, and a class with its last work.',
  },
  exampleName: 'Year 4',
  password: 'Your school’s password for this',
  start: 'Start the class',
  makeRoom: 'Make a room',
  forTheYear: 'Start a class for the whole year instead',
  aboutSetting:
    'This sets the game for everyone, for a week from today. You can then change its groups and dates.',
  setFor: 'Set for {title}',
  otherPeople: 'For other pupils',
} as const;

export const classList = {
  label: 'Class list, one name on each line (optional)',
  moreNames: 'Names, one on each line',
  found: { one: '{count} name:', other: '{count} names:' },
  tooMany: 'A class list has up to {most} names, and this one has {names}.',
  tooLong: 'A name has up to {most} characters. “{name}” has more.',
  twice: '“{name}” is on the class list twice. Add an initial to tell them apart.',
} as const;

/** What all of the teacher's pages share. */
export const classPage = {
  untitled: 'My class',
  name: 'Name of the class',
  pages: 'This class',
  tabs: { class: 'Today', work: 'Work', pupils: 'Pupils', settings: 'Settings' },
  code: 'Class code',
  noCode: 'No class code',
  projector: 'Show on the projector',
  readOnly: 'You can look, and change nothing.',
  newcomer: '{name} (new)',
  everyone: 'Everyone',
  formerGroup: 'A former group',
  keyNotSaved:
    'This browser cannot save your class. Copy your own link from Settings, or you will lose the way back to it.',
  broughtIn: 'This room is now part of a class. Open that class’s own link to see it.',
} as const;

export const classToday = {
  firstSteps: 'Set up once',
  aboutAdding: 'Paste your class list.',
  aboutGroups: {
    one: '{count} pupil is on the list. If pupils get different words, sort them into groups.',
    other: '{count} pupils are on the list. If they get different words, sort them into groups.',
  },
  sortGroups: 'Sort into groups',
  aboutCards: 'A card lets a child in, at school or at home.',
  aboutWork: 'Paste the week’s words, and tick the activities.',
  setFirstWork: 'Set the first week',

  whoNeedsYou: 'Who needs you',
  nobody: 'Nobody just now.',
  struggling: 'Still getting words wrong',
  stillMisses: '{count} of {tried} wrong',
  notBegun: 'Not begun what is set: {count}',

  wordsToTeach: 'Words to teach',
  aboutWords:
    'From first tries in the last 14 days, with what pupils wrote. Open a word to see who missed it.',
  missedBy: 'missed by {count} of {tried}',
  noWords: 'No word has been misspelt at a first try in the last 14 days.',

  whoHasPractised: 'Who has practised',
  today: 'Today',
  thisWeek: 'Last 7 days',
  dayByDay: 'Day by day, up to today',
  practised: 'Practised',
  done: 'Done',
  withoutWork: 'No work is set for them: {count}',
} as const;

export const classWork = {
  work: 'Work',
  now: 'Current work',
  nothingNow: 'Nothing is set for today.',
  nothingYet: 'No work has been set yet.',
  earlier: 'Show earlier work',
  since: 'From {from}',
  between: '{from} to {until}',
  finished: { one: 'Finished: {finished} of {count} pupil', other: 'Finished: {finished} of {count} pupils' },

  set: 'Set work',
  aboutGroups: 'Words for Everyone go to every group as well.',
  ungrouped: {
    one: '{count} pupil is in no group, and can choose from every list.',
    other: '{count} pupils are in no group, and can choose from every list.',
  },
  sourceFor: 'Which words for {name}',
  wordsFor: 'Words for {name}',
  pasteHere: 'Type or paste the words',
  newWords: 'New words',
  sameWords: 'The same as last time',
  addMissed: 'Add the words missed last time',
  noneMissed: 'None have been missed so far.',
  unread: 'These words cannot be set as they are.',
  activities: 'Activities',
  from: 'First day',
  until: 'Last day',
  title: 'Title',
  weekOf: 'Week of {date}',
  language: 'Language of the words',
  setFrom: 'Set it from {date}',
  otherGames: 'Other games and settings',
  noActivity: 'Tick at least one activity.',
  noWords: 'Type or paste some words first.',
  faulty: 'Nothing was set. First put right the words for: {groups}.',

  words: { one: 'The {count} word', other: 'The {count} words' },
  game: 'The game',
  openInMaker: 'Open in Make a game',
  correct: 'Correct',
  correctOf: 'Correct “{word}”',
  also: 'Also right, with ; between',
  aboutCorrecting:
    'This is for a typo. It is corrected in every activity that was set with this list. Whoever had spelt the word correctly gets the mark. Whoever only copied the typo is not marked on it.',
  settings: 'Dates, groups and link',
  saveDates: 'Save the dates',
  datesSaved: 'The dates are saved.',
  onlyFor: 'Only for these groups. With none ticked, it is for everyone',
  showsRanking: 'Let pupils see each other’s best scores, with names while the door is open',
  link: 'Link to this work, for pupils',
  endsOn: '· It will be removed on {date}.',
  delete: 'Delete this work',
  askToDelete: 'Delete this work?',
  deleteWarning: 'Its words and its games go for good. The pupils stay.',
} as const;

export const classPupils = {
  count: { one: '{count} pupil', other: '{count} pupils' },
  add: 'Add pupils',
  noNames: 'Type or paste some names first.',
  added: 'Pupils added: {count}.',
  alreadyThere: 'On the list already: {count}.',

  groups: 'Groups',
  aboutGroups: 'Groups can get different words. Add one, and then tick its pupils.',
  groupsOf: 'Groups of {name}',
  newGroup: 'New group',
  addGroup: 'Add group',
  askToRemoveGroup: 'Remove this group?',
  removeGroupWarning: 'The pupils of {name} stay, and so do its work and their games.',

  newcomers: { one: '{count} newcomer typed a name', other: '{count} newcomers typed a name' },
  firstOnly: 'These are the first {count}.',
  isThis: 'Is {name}',
  accept: 'New pupil',
  someoneElse: 'Is another pupil…',
  acceptAll: 'All are new pupils',
  removeAll: 'Remove them all',
  askToRemoveAll: 'Remove the newcomers?',
  removeAllWarning: {
    one: '{count} newcomer goes for good, with their games.',
    other: '{count} newcomers go for good, with their games.',
  },

  rename: 'Rename',
  renameOf: 'Rename {name}',
  newName: 'New name',
  merge: 'Merge',
  whoIs: 'Which pupil is {name}?',
  aboutMerging: 'The two become one, under the name that you pick, with the games of both.',
  remove: 'Remove',
  removeOf: 'Remove {name}',
  removePupil: 'Remove from the class',
  askToRemove: 'Remove this pupil?',
  removeWarning: '{name} goes for good, with all their games.',

  cards: 'Cards',
  printCards: 'Print the cards',
  aboutCards:
    'Cut them out. Whoever has a card is that pupil, and sees their marks, so keep this page off the projector.',
  noCards: 'Pupils get cards once they are on the class list.',
  howToUseCard: 'Scan, or go to {site} and type',
  qrCodeOf: 'QR code for {name}',
  showCard: 'Show the card',
  newCard: 'Replace the card',
  askForNewCard: 'Replace this card?',
  newCardWarning: 'The old card stops working, and {name} is signed out on every device. Their marks stay.',
  matchAll: 'Match the {count} as suggested',
} as const;

/** One child's page. */
export const child = {
  summary: {
    one: 'Has practised on {count} day, last on {date}.',
    other: 'Has practised on {count} days, last on {date}.',
  },
  neverPlayed: 'Has not played yet.',
  missedWords: 'Missed words',
  noneMissed: 'No word has been misspelt.',
  stillWrong: 'Still to learn',
  learned: 'Missed before, and right at the latest try',
  timesMissed: 'Tries missed',
  overTime: 'Week by week',
  known: 'Words known: right first time, with no hint',
} as const;

export const classGames = {
  every: 'Every game ({count})',
  more: 'Show more',
  watchOf: 'Watch replay: {name}',
  move: 'Move',
  moveOf: 'Move {name}',
  whose: 'Whose game is this?',
  askToRemove: 'Remove this game?',
} as const;

export const classSettings = {
  renamed: 'The class is renamed.',
  waysIn: 'Ways in for pupils',
  aboutCode: 'Pupils type the class code, or the code on their card, on the arcade’s home page.',
  codeClosed: 'This class has no code. Its links and its cards still work.',
  changeCode: 'Change the code',
  closeCode: 'Close the code',
  openCode: 'Make a code',
  codeWarning: 'This code stops working for good. Links and cards go on working, and whoever is in stays in.',
  pupilsLink: 'Link for pupils',
  closeLink: 'Take no newcomers, by link or code. Only cards and the open door then let anyone in',

  assistant: 'An assistant',
  aboutAssistant: 'An assistant’s link shows every name and mark. It shows no card, and changes nothing.',
  assistantLink: 'Link for an assistant',
  copyNow: 'Copy it now. It is not shown again.',
  makeAssistantLink: 'Make an assistant’s link',
  newAssistantLink: 'Replace the assistant’s link',
  assistantWarning: 'The link that your assistant has now stops working.',
  closeAssistantLink: 'Close the assistant’s link',

  yourLink: 'Your own link',
  aboutYourLink:
    'It is the only key to this class. Keep a copy somewhere private, to open the class on another device or if this browser forgets it.',
  safariAdvice: 'Keep your own link somewhere else too.',
  showLink: 'Show my link',
  replaceLink: 'Replace my link',
  replaceWarning:
    'Do this if someone else may have your link. It stops working everywhere, and so does any assistant’s. This browser gets the new one. Pupils’ cards stay as they are.',
  replaced: 'Your link is replaced. Keep a copy of the new one.',

  others: 'Your other rooms and classes',
  aboutOthers: 'Bring one in, and its work and marks join this class.',
  bringIn: 'Bring in',
  bringInOf: 'Bring in {title}',
  bringInWarning:
    'Its pupils become the pupils of the same name here, or else newcomers. Its code and its links to games go on working. Your own link to it stops working, and so do its cards for pupils who are merged. This cannot be undone.',
  broughtIn: '{title} is now part of this class.',

  yearsEnd: 'At the year’s end',
  aboutExport: 'The export is a spreadsheet of every pupil, list, game and try.',
  endsOn: 'Unless you set more work, this class will be removed on {date}.',
  export: 'Export the class',
  delete: 'Delete the class',
  askToDelete: 'Delete this class?',
  deleteWarning:
    '{title} goes for good, with its pupils, work and games. Export it first if you want a record.',
  confirmDelete: 'Delete',
  bringInWork: 'Its work is then for everyone here, and any with no last day ends a week after it began.',
} as const;

export const projector = {
  goTo: 'Go to',
  andType: 'and type',
  leave: 'Back to my own page',
  noCode: 'Scan this to play.',
  qrCode: 'QR code for pupils',
  openDoor: 'Open the door',
  closeDoor: 'Close the door',
  doorIsClosed:
    'Pupils use their cards, or type their names. Open the door, and for an hour they can pick them.',
  doorIsOpen: 'Until {until}, anyone with the code or link sees the class’s names.',
  here: '{count} here',
  finished: '{count} finished',
  statuses: { absent: 'not here yet', arrived: 'here', 'part-way': 'playing', finished: 'finished' },
} as const;

export const report = {
  nobodyYet: 'Nobody has come yet. This fills in by itself as pupils play.',

  notPlayed: 'Not played:',
  stopped: 'Part-way:',
  whichTry: 'Which try to show',
  tries: { first: 'First try', latest: 'Latest try' },
  aboutTries: {
    first: 'Each pupil’s first try at each word, with the hardest words first.',
    latest: 'Each pupil’s latest try at each word, with the hardest words first.',
  },
  key: '✓ known, ○ shown and so not marked, ~ not known but right after a slip or a hint, ✗ missed, … not finished. A blank has no mark.',
  grid: 'Pupils by words',
  pupil: 'Pupil',
  known: 'Known',
  best: 'Best score',
  outOf: '{part} of {all}',
  knownBy: '{count}\u00a0of\u00a0{tried} knew\u00a0it',
  grades: {
    known: 'Known',
    shown: 'Shown',
    nearly: 'Not known',
    missed: 'Missed',
    'out-of-time': 'Missed',
    unfinished: 'Unfinished',
  },
  outOfTime: '(time ran out)',
  shown: '(saw the word)',
  shownWords: '{count} shown',
  hints: { one: '({count} hint)', other: '({count} hints)' },
  statuses: {
    absent: 'Not played',
    arrived: 'Came, nothing done',
    'part-way': 'Part-way',
    finished: 'Finished',
  },
  hardestOnly: 'These are the {shown} hardest of {count} words. The print and the spreadsheet have them all.',
  showAll: 'Show them all',
  leftOut: {
    one: 'Only the first {count} pupil of {pupils} are here.',
    other: 'Only the first {count} pupils of {pupils} are here.',
  },

  print: 'Print',
  download: 'Download the spreadsheet',
  sheets: { words: 'Words', games: 'Games', tries: 'Every try' },
  played: 'Played',
  activity: 'Activity',
  score: 'Score',
  missedWords: 'Missed words',
  tryNumber: 'Try',
  result: 'Result',
  hintCount: 'Hints',
  wrote: 'What they wrote',
  status: 'Status',
  lastHeard: 'Last played',
  word: 'Word',
  also: 'Also right',
  clue: 'Clue',
  tried: 'Pupils marked on it',
  missed: 'Pupils who did not know it',
} as const;
