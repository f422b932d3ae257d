/** A text, or its plural forms by `Intl.PluralRules` category. `{name}` stands for a value. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export const SHARED_MESSAGES = {
  title: '',
  help: '',
  howToPlay: 'How to play',
  settings: 'Settings',
  sound: 'Sound',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  start: 'Start',
  quit: 'Quit',
  close: 'Close',
  on: 'On',
  off: 'Off',
  plainFont: 'Plain font',
  readBoard: 'Read the board',
  loading: 'Loading…',
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  equalsBest: 'Equal to your best',
  aboveBest: 'Not counted towards your best',
  playAgain: 'Play again',
  newBestText: 'Your best is now {score}.',
  askToQuit: 'Quit this game?',
  askToQuitText: 'This setting needs a new game.',
  quitWarning: 'It will be gone for good, and will not be scored.',
  playedElsewhere: 'This game was last played in another tab.',
  keepPlaying: 'Keep playing',
  secondsLeft: { one: '{count} second left.', other: '{count} seconds left.' },
  badOption: 'This game is not set up right',
  loadFailed: 'The words could not be loaded',
  loadFailedText: 'Check your connection, then try again.',
  tryAgain: 'Try again',
  unavailable: 'Progress is not kept in this browser.',
  newer: 'Progress from a newer version was left as it is.',
  damaged: 'A damaged record was set aside.',
};

export type SharedMessage = keyof typeof SHARED_MESSAGES;

/** Replacements for any of a game's texts, and for those that all games share. */
export type Messages<Name extends string> = Readonly<Partial<Record<Name | SharedMessage, Message>>>;

/** For the games that have words. */
export const MEANING_MESSAGES = {
  definition: '{word} ({part}): {meaning}',
  noMeaning: 'There is no meaning to show for “{word}”.',
  meaningFailed: 'The meaning could not be loaded. Try again.',
};
