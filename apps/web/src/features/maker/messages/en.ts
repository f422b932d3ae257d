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
  cannotShare: 'This game cannot be shared yet. {why}',
  unread: 'The new words could not be read. Put them right, or take them out.',
  nonePicked: 'None of its words is filled in and ticked.',
  notSaved:
    'This browser has no room to save your list, or does not allow it. Keep its link before you leave.',
} as const;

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
  about: { zero: '{date}', one: '{count} word · {date}', other: '{count} words · {date}' },
  copy: 'Copy',
  copyAction: 'Copy {list}',
  copyOf: 'Copy of {list}',
  rename: 'Rename',
  renameOf: 'Rename {list}',
  newTitle: 'New title',
  delete: 'Delete',
  deleteOf: 'Delete {list}',
  deleted: 'Deleted: {list}',
  undo: 'Undo',
  undoOf: 'Undo deleting {list}',
  forget: 'Forget',
  forgetOf: 'Forget {room}',
  askToForget: 'Forget this room?',
  forgetWarning:
    'This browser drops its key to {room}. The room stays, and only your link to its page will open it. To delete it, open it instead.',
} as const;

export const list = {
  title: { one: 'Your list: {count} word', other: 'Your list: {count} words' },
  tooLong:
    'A game takes up to {count} words, and this list has {length}. Tick the ones to use, or take a sample.',
  ticked: 'Ticked: {words}.',
  sample: 'Random {size}',
  tickAll: 'Tick all',
  untick: 'Untick all',
  earlier: 'Earlier rows',
  later: 'Later rows',
  word: 'Word {place}',
  clue: 'Clue {place}',
  noClue: 'Clue (optional)',
  also: 'Also right',
  alsoOf: 'Also right for word {place}',
  alsoExample: 'one; another',
  addAnswer: 'Add another right answer to word {place}',
  swap: 'Swap words and clues',
  use: 'Use word {place}',
  remove: 'Remove word {place}',
  repeated: 'Word {place} is the same as word {earlier}, so it is played once.',
  undo: 'Undo',
  clear: 'Clear the list',
} as const;

export const share = {
  how: 'How to share it',
  methods: { link: 'By link', class: 'With a class', website: 'On a website' },
  notReady: 'There is nothing to share yet. Step 2 says why.',
  link: 'Link',
  aboutLink: 'The link holds your whole game, so no server sees it, and no results come back to you.',
  qrCode: 'QR code for the link',
} as const;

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
  sendsTo: 'Results go to pages at {origin}, and no others.',
  badParent: 'That is not the address of a site, so no results are sent.',
  ownPage: 'Open {game} on a page of its own',
} as const;
