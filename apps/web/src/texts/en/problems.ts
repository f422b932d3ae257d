import type { Detail } from '@orbit-arcade/game-kit';

type Values = Detail['values'];

export const problems = {
  deadEnd: 'This link cannot be opened',
  notLoaded: 'This could not be loaded',
  goHome: 'Go to the arcade',
  unexpected: 'That did not work. It may help to check your connection and try again.',
  wordsNotLoaded: 'The words could not be loaded. Check your connection, then try again.',
  noSuchGame: (id: string): string => `There is no game called "${id}" here.`,
  noGameNamed: (games: readonly string[]): string =>
    `This address names no game. Add ?game= and one of ${games.join(', ')}.`,
  badParent: 'parent must be an address such as https://school.example.',
  badColour: (name: string): string => `${name} must be a colour. In an address, write its # as %23.`,
  ownGameLost:
    'This address lacks its game’s words and settings. Use the link under the game, or ask for one.',
  unknownParameter: (name: string, known: readonly string[]): string =>
    `"${name}" is not one of ${known.join(', ')}.`,
  newerHistory: 'Your history is from a newer version of the arcade, and was left as it is.',
  noHistory: 'This browser does not keep a history.',
  noSpace: 'There is no space left on this device to add to your history.',
  noScoreboard: 'This site has no scoreboard.',
  unreachable: 'The scoreboard cannot be reached just now.',
  updated: 'The arcade has been updated. Load the new version to go on.',
  update: 'Load the new version',
};

export const links = {
  mangled: 'This link is damaged or cut off. Ask for it again, and make sure that all of it is copied.',
  tooLong: 'This link is too long to open.',
  doesNotFit: 'This is too long to fit in a link.',
  newer: 'This link was made by a newer version of the arcade.',
  unknownEdition: (game: string): string =>
    `This game was played with an edition of ${game} that this site does not have.`,
  unknownWords: 'This site does not have the words of this game’s language.',
  doesNotCheckOut: 'This game does not check out.',
  unfinished: 'This game was not finished.',
  badSetUp: 'This game is not set up right.',
  noSuchDate: (date: string): string => `There is no such date as “${date}”. Check the link.`,
  listGone: 'This list is not in this browser. It may have been deleted, or made on another device.',
  noRoomKey: 'This browser does not have that room’s key. Open your own link to the room first.',
  replayGone: 'This replay is not on this device. It may have been removed to make space.',
};

/** What the engines refuse, by the code of a refusal's `detail`. */
export const details = {
  'bad-move': ({ move = '' }: Values): string => `Its move ${move} cannot be made.`,
  'unknown-key': ({ key = '' }: Values): string => `There is no setting called ${key}.`,
  'bad-value': ({ key = '' }: Values): string => `The setting ${key} has a value that cannot be used.`,
  'bad-list': ({ most = '' }: Values): string => `A list may have up to ${most} words.`,
  'bad-entry': ({ entry = '' }: Values): string =>
    `Word ${entry} is too long, or its clue is, or it has too many other answers.`,
  'no-letter': ({ entry = '', word = '' }: Values): string =>
    `Word ${entry}, "${word}", has no letter to guess.`,
  'too-many-answers': ({ most = '' }: Values): string =>
    `A list’s other right answers may have up to ${most} characters in all.`,
  'too-many-keys': ({ most = '' }: Values): string =>
    `These words would need a keyboard of more than ${most} letters.`,
  'no-words': ({ length = '' }: Values): string =>
    `There are no words of length ${length} at that difficulty.`,
  'no-racks': ({ letters = '' }: Values): string =>
    `These words give no rack of ${letters} letters with the common words that a game needs.`,
};

/** What the scoreboard refuses, by its `reason`. */
export const refusals = {
  'bad-name': 'A nickname has 1 to 20 characters, with a letter, digit or emoji among them.',
  'blocked-name': 'That nickname is not allowed. Please choose another.',
  'not-found':
    'The scoreboard does not have that. It may have been removed or have expired, or its link may be cut off.',
  'unknown-code': 'No room has that code. Check it, or ask your teacher.',
  'bad-listed-name': 'A pupil’s name has 1 to 40 characters, with a letter, digit or emoji among them.',
  'class-too-large': 'A class list has up to 500 names.',
  'same-name': 'Two pupils on the class list have the same name. Add an initial to tell them apart.',
  'unknown-key': 'The scoreboard does not know this player.',
  'no-key': 'This link lacks its key. Make sure that all of it is copied.',
  'not-the-owner': 'This needs the room owner’s link. Make sure that all of it is copied.',
  guest: 'A guest plays only in their own room.',
  expired: 'A game must be finished within 24 hours of being dealt.',
  'bad-options': 'The scoreboard cannot use this game’s settings.',
  'unknown-game': 'The scoreboard does not have this game.',
  'already-claimed': 'Another player has claimed this game.',
  'rooms-only': 'This scoreboard has rooms, and no public boards.',
  'wrong-password': 'Making a room here needs the right password.',
  'player-full': 'This player has used up their space on the scoreboard.',
  'room-full': 'This room is full. Its owner can remove results, or make a new room.',
  'unknown-edition': 'The scoreboard does not have this game’s words.',
  'too-large': 'This is too large for the scoreboard.',
  'too-fast': 'This game’s clock ran ahead of the scoreboard’s.',
  'too-many-moves': 'This game has too many moves for the scoreboard.',
  'too-many-requests': 'The scoreboard is busy. Try again in a moment.',
  unavailable: 'The scoreboard is not available just now. Try again soon.',
  internal: 'Something went wrong on the scoreboard.',
  /** For a reason that no player should meet, or one from a newer server. */
  other: (reason: string): string => `The scoreboard refused this (${reason}).`,
};
