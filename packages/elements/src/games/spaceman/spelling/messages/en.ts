/** The texts of spelling. Those with a name that guessing has too stand in for it. */
export const messages = {
  tagline: 'Spell the word to launch the rocket.',
  help: `See the word, hear it, or read its clue. Then write it, and press Check.
Accents, hyphens and apostrophes count. A full stop or question mark at the end does not.
A wrong spelling shows you where to look, and lights a warning. Five, and the rocket goes bang!
A hint shows one letter, and costs a try.
You know a word if you get it right first time, with no hint.
A word scores 10 points for each try that you have left.
On a keyboard, Escape pauses. With a screen reader, ? reads the game aloud.`,
  livesLeft: { one: '{count} try left', other: '{count} tries left' },
  misses: 'You wrote',
  won: 'Known',
  tally: '{count} of {rounds} known',
  allShown: 'Every word was shown',
  rightInTheEnd: 'Right with another try or a hint:\u00a0{count}.',
  rightButShown: 'Right after seeing the word:\u00a0{count}.',
  capitalsCount: 'Capitals count.',
  capitalsIgnored: 'Capitals do not matter.',

  lookPrompt: 'Look at the word, then cover it.',
  noVoice: 'This device cannot say these words, so look, then cover.',
  noClue: 'This word has no clue, so look, then cover.',
  listenPrompt: 'Listen, then write the word.',
  writePrompt: 'Write the word.',
  wordToSpell: 'The word is {word}: {letters}.',
  cover: 'Cover it',
  hear: 'Hear it',
  voice: 'Voice',
  tryVoice: 'Try this voice',
  noVoices: 'This device has no voice for these words, so they are shown, and reported as shown.',
  shift: 'Capital letter',
  attempt: 'Your spelling',
  erase: 'Delete a letter',
  halfSpace: 'half space',
  check: 'Check',
  soFar: 'So far: {letters}.',
  nothingWritten: 'Nothing is written.',

  nearMiss: 'So close!',
  misspelled: 'Not yet.',
  youWrote: 'You wrote {letters}.',
  markWrong: '{letter} needs changing.',
  markExtra: '{letter} is not needed.',
  markSwapped: 'Two letters have swapped.',
  markMissing: 'Something is missing.',
  markMany: 'Look at the marked places.',
  wrongLetter: '{letter} (change it)',
  extraLetter: '{letter} (not needed)',
  swappedLetter: '{letter} (swapped)',
  missingLetter: '(something missing)',
  'empty-attempt': 'Write the word first.',
  'already-tried': 'You have tried that spelling.',
  'too-long': 'That is too long. A spelling has up to 80 characters.',
  'last-life': 'No hint on your last try.',
  hintCost: 'costs a try',
  pass: 'Pass',
  finish: 'Finish',
  handIn: 'Next',
  wordOf: 'Word {round} of {rounds}.',
  wroteBefore: 'For the word before: {word}',
  tilesUsed: 'Built with letter tiles.',
  lookAtIt: 'Look',
  makeIt: 'Make the word',
  lookAgain: 'Look again',
  tryOnceMore: 'Try again',
  copyIt: 'Copy the word',
  tapTiles: 'Tap the letters.',
  tapButton: 'Now tap the big button.',
  wellDone: 'Well done!',
  allDone: 'You have finished! Show a grown-up.',
};

/** These stand in for the others in a test. */
export const test = {
  tagline: 'A spelling test. Your marks come at the end.',
  help: 'See the word, hear it, or read its clue. Then write it, and press Next.\nYou have one try at each word, and no hints. If you do not know one, press Pass.\nAt the end you see how each word went. A right word scores 10 points.\nAccents, hyphens and apostrophes count.\nOn a keyboard, Escape pauses. With a screen reader, ? reads the game aloud.',
};

/** And these with tiles. */
export const tiles = {
  tagline: 'Make the word to launch the rocket.',
  help: 'Look at the word, or listen to it. Then tap its letters in order, and tap the big button.\nThe speaker says the word again. The arrow with a cross takes a letter back.\nA wrong spelling shows you where to look. After five, you copy the word.',
  explosion: 'Well copied!',
};

/** And these in a test with tiles. */
export const tileTest = {
  tagline: test.tagline,
  help: 'Listen to the word. Then tap its letters in order, and tap the big button.\nYou have one try at each word. If you do not know one, press Pass.\nAt the end you see how each word went.',
};
