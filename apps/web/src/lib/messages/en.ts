export const errors = {
  cannotOpen: 'This link cannot be opened',
  notLoaded: 'This could not be loaded',
  goHome: 'Go to the arcade',
  unexpected: 'That did not work. It may help to check your connection and try again.',
  wordsNotLoaded: 'The words could not be loaded. Check your connection, then try again.',
  noSuchGame: 'There is no game called "{id}" here.',
  noGameNamed: 'This address names no game. Add ?game= and one of {games}.',
  badParent: 'parent must be an address such as https://school.example.',
  badColour: '{name} must be a colour. In an address, write its # as %23.',
  ownGameLost:
    'This address lacks its game’s words and settings. Use the link under the game, or ask for one.',
  unknownParameter: '"{name}" is not one of {known}.',
  newerHistory: 'Your history is from a newer version of the arcade, and was left as it is.',
  noHistory: 'This browser does not keep a history.',
  noSpace: 'There is no space left on this device to add to your history.',
  noScoreboard: 'This site has no scoreboard.',
  unreachable: 'The scoreboard cannot be reached just now.',
  updated: 'The arcade has been updated. Load the new version to go on.',
  update: 'Load the new version',
  otherApiError: 'The scoreboard refused this ({reason}).',
  otherPlayer: 'This device has changed its player.',
  badStyle: '“{name}” must be a value of the CSS property {property}.',
} as const;

export const links = {
  mangled: 'This link is damaged or cut off. Ask for it again, and make sure that all of it is copied.',
  tooLong: 'This link is too long to open.',
  doesNotFit: 'This is too long to fit in a link.',
  newer: 'This link was made by a newer version of the arcade.',
  unknownEdition: 'This game was played with an edition of {game} that this site does not have.',
  unknownWords: 'This site does not have the words of this game’s language.',
  doesNotCheckOut: 'Something is wrong with this game: its moves do not add up.',
  unfinished: 'This game was not finished.',
  badSetUp: 'This game is not set up right.',
  noSuchDate: 'There is no such date as “{date}”. Check the link.',
  listGone: 'This list is not in this browser. It may have been deleted, or made on another device.',
  noClassKey: 'This browser does not have that class’s key. Open your own link to the class first.',
  replayGone: 'This replay is not on this device. It may have been removed to make space.',
} as const;

/** What the engines refuse, by the code of an error's `detail`. */
export const engineErrors = {
  'bad-move': 'Its move {move} cannot be made.',
  'unknown-key': 'There is no setting called {key}.',
  'bad-value': 'The setting {key} has a value that cannot be used.',
  'bad-list': 'A list may have up to {most} words.',
  'bad-entry': 'Word {entry} is too long, or its clue is, or it has too many other answers.',
  'no-letter': 'Word {entry}, "{word}", has no letter to guess.',
  'too-many-answers': 'A list’s other right answers may have up to {most} characters in all.',
  'too-many-keys': 'These words would need a keyboard of more than {most} letters.',
  'no-words': 'There are no words of length {length} at that difficulty.',
  'no-racks': 'These words give no set of {letters} letters with the common words that a game needs.',
} as const;
