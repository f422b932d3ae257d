import { languageName } from './languages.js';

/** What the build writes into the pages, where they have a name such as `{{pages.make.title}}`. */
export const pages = {
  name: 'Orbit Arcade',
  homeLink: 'Home',
  homeLinkLabel: 'Orbit Arcade home',
  progressLink: 'Progress',
  language: 'Language',
  darkTheme: 'Dark colours',
  needsScripts: 'This game needs JavaScript.',
  embed: {
    noScripts: 'This page does not let the game run here.',
    link: 'Open the game',
    howToOpen: 'If nothing happens, open that link in a new tab.',
  },
  home: {
    title: 'Orbit Arcade: three small games',
    description:
      'Spaceman, Wordfinder and PatternLight: three free games with a new puzzle every day. No account, no ads, and they work offline.',
    heading: 'Three small games.',
    subheading: 'A new puzzle every day.',
    code: 'Class code',
    join: 'Join',
    invitation: 'Bring your own words',
    invitationText:
      'Turn any word list into a spelling or guessing game. Share it as a link, with a class, or on your site.',
    playground: 'Playground for site owners',
    promise: 'No account, no ads, no tracking. Works offline.',
  },
  make: {
    title: 'Make your own',
    description: 'Set up a game with your own words, and share it as a link, with a class, or on a website.',
  },
  daily: {
    title: 'The dailies',
    description: 'Three new puzzles every day, one result to share, and past days to practise.',
  },
  progress: {
    title: 'Your progress',
    description: 'Your bests, streaks, charts and replays, kept in your own browser.',
  },
  room: { title: 'Your room', description: 'A room’s code, pupils and report, for its owner.' },
  privacy: {
    title: 'Privacy',
    description: 'What Orbit Arcade keeps, where, for how long, and who can see it.',
  },
  credits: {
    title: 'Credits',
    description: 'The sources and licences of the words, fonts and code in Orbit Arcade.',
    words:
      'The English words come from SCOWL, by Kevin Atkinson and others, with base forms from WordNet 3.0, by Princeton University. The meanings are model-written. The order of familiarity uses word counts from OpenSubtitles, through OPUS and zxcvbn-ts. The supplement, the topics and the lists of unsuitable words are model-labelled.',
    otherWords:
      'The Spanish words come from the dictionary by Santiago Bosio and others, and from Debian’s Spanish word list. The French words come from the dictionary by Olivier R. and others. Both dictionaries are used under the Mozilla Public License. The choice of words to show is model-labelled.',
    translations: 'The translations of the arcade are model-written. Corrections are welcome.',
    fonts:
      'The fonts are Bungee Inline, Luckiest Guy and Orbitron, the first two cut down to the letters in use. The arcade itself is under the MIT licence.',
    notices: 'Notices for the words and fonts',
    licences: 'Licences of the libraries',
  },
};

export const home = {
  play: 'Play',
  playGame: (game: string): string => `Play ${game}`,
  daily: 'Daily',
  dailyOf: (game: string): string => `Daily ${game}`,
  waiting: 'A new puzzle is waiting',
  started: 'Today’s puzzle is under way',
  quit: '✓ Played today',
  done: (score: number): string => `✓ Done today: ${score}`,
  withStreak: (status: string, days: number): string => `${status} · ${days}-day streak`,
};

/** The controls that several pages share. */
export const controls = {
  close: 'Close',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  loading: 'Loading…',
  watch: 'Watch',
  share: 'Share',
  copy: 'Copy',
  copyOf: (label: string): string => `Copy: ${label}`,
  copied: 'Copied.',
  selected: 'The text is selected. Copy it from there.',
  saveQrCode: 'Save the QR code',
  tooLongForQrCode:
    'This list is too long for a QR code. Share the link instead, or use fewer words or shorter clues.',
};

/** The language of the built-in words, which is chosen apart from that of the pages. `language` is a code such as `es`. */
export const words = {
  label: 'Language of the words',
  /** It stands under the game's name, where a small phone has room for about 15 letters. */
  in: (language: string): string => `${languageName(language)} words`,
  offer: (language: string): string => `Play with ${languageName(language)} words`,
};
