import { meaning, shared } from '../../../chrome/messages/en.js';

export const messages = {
  ...shared,
  ...meaning,
  title: 'Spaceman',
  tagline: 'Guess the word to launch the rocket.',
  help: `Guess the hidden word, one letter at a time. Tap a letter, or type it.
A right letter fills its gaps, and gets the rocket ready.
A wrong letter lights a warning. Five, and the rocket goes bang!
A hint shows one letter, and costs a guess.
Win a word to score 10 points for each guess that you have left.
On a keyboard, Escape pauses. With a screen reader, ? reads the game aloud.`,
  difficulty: 'Difficulty',
  beginner: 'Beginner',
  medium: 'Medium',
  expert: 'Expert',
  round: 'Word',
  roundOf: '{round} of {rounds}',
  time: 'Time',
  clue: 'Clue: {clue}',
  prompt: 'Pick a letter.',
  typeHere: 'Type a letter',
  keys: 'Letters',
  keyHit: '{letter}, right',
  keyMiss: '{letter}, wrong',
  blank: 'blank',
  space: 'space',
  letterCount: { one: '{count} letter.', other: '{count} letters.' },
  livesLeft: { one: '{count} wrong guess left', other: '{count} wrong guesses left' },
  misses: 'Wrong letters',
  hint: 'Hint',
  hit: 'Yes!',
  miss: 'No {letter}.',
  hinted: 'Here is {letter}.',
  'already-guessed': 'You have tried that letter.',
  'not-a-letter': 'That is not one of the letters.',
  'last-life': 'No hint on your last guess.',
  'last-letter': 'No hint for the last letter.',
  timeUp: 'Time is up.',
  liftOff: 'Lift-off!',
  explosion: 'Kaboom!',
  gameOver: 'Not this time',
  answerWas: 'The word was {word}.',
  lastWordWas: 'The last word was {word}.',
  nextWord: 'Next word',
  meaning: 'Meaning',
  tally: '{count} of {rounds} words',
  inARow: { one: '{count} word in a row', other: '{count} words in a row' },
  run: 'In a row',
  replayScene: 'Watch the rocket again',

  wordResult: '{word}: {result}',
  chooseForMeaning: 'Choose a word to see its meaning.',
  results: 'Your words',
  result: 'Result',
  won: 'Won',
  helped: 'Not known',
  shown: 'Shown',
  thoughShown: '{result}, word was shown',
  lost: 'Missed',
  outOfTime: 'Out of time',
  print: 'Print',
  pupilName: 'Name: ______________________',
  practise: 'Practise missed words',

  task: 'What to play',
  guess: 'Guess letters',
  spell: 'Spell words',
  cue: 'How you get the word',
  look: 'Look',
  listen: 'Listen',
  byClue: 'Clue',
  usualKeys: 'Letters as on a keyboard',
  length: 'Letters in a word',
  any: 'Any',
  seconds: 'Time for each word',
  untimed: 'No limit',
  secondsChoice: '{count} sec',
  rounds: 'Words in a game',
  wholeList: 'All',
  streak: 'Until I lose',
  example: 'rocket',
  hintCost: 'costs a guess',
  topicIs: 'Theme: {topic}',
  askTopic: 'Tell me the theme',
  test: 'Test',
};

/** These stand in for the texts about the rocket, beside a host's own art. */
export const hostsArt = {
  tagline: 'Guess the word.',
  help: `Guess the hidden word, one letter at a time. Tap a letter, or type it.
A right letter fills its gaps.
Five wrong letters lose the word.
A hint shows one letter, and costs a guess.
Win a word to score 10 points for each guess that you have left.
On a keyboard, Escape pauses. With a screen reader, ? reads the game aloud.`,
  liftOff: 'Got it!',
  explosion: 'Not this time',
};
