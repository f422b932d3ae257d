/** The texts of spelling. Those with a name that guessing has too stand in for it. */
export const SPELLING_MESSAGES = {
  tagline: 'Spell the word to launch the rocket.',
  help: `You see the word, hear it, or get its clue. Then you write it, and check it.
Accents, hyphens and apostrophes count. A closing full stop or question mark does not.
A wrong spelling lights a warning on the rocket, and shows where it went wrong. The fifth blows it up.
A hint uncovers a letter and costs one try.
A word is known if it is right first time, with no hint.
A word scores 10 for each try that you have left.
Escape pauses, and ? reads the board aloud in a screen reader.`,
  livesLeft: { one: '{count} try left', other: '{count} tries left' },
  misses: 'You wrote',
  won: 'Known',
  tally: '{count} of {rounds} known',
  allShown: 'Every word was shown',
  rightInTheEnd: 'Right after a slip or a hint:\u00a0{count}.',
  rightButShown: 'Right, but shown:\u00a0{count}.',
  capitalsCount: 'Capitals count.',
  capitalsIgnored: 'Capitals do not matter.',

  lookPrompt: 'Look at the word, then cover it.',
  noVoice: 'This device has no voice for these words, so look, then cover.',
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
  erase: 'Take back a letter',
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
};
