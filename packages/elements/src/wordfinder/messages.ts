import { MEANING_MESSAGES } from '../shell/meaning.js';

export const MESSAGES = {
  ...MEANING_MESSAGES,
  title: 'Wordfinder',
  tagline: 'Make words of four tiles or more.',
  help: `Make words of four tiles or more. Each letter scores a point.
Pick a tile, then a holder, then Check word. Or type: Enter checks, Backspace takes back.
Ten words bring a new rack. Stuck? Shuffle, or take the Next word.
Settings has 3, 5 or 10 minutes or no timer, and 7 or 8 letters. Each mode keeps its own best.
Sound is off until you switch it on.`,
  minutes: 'Timer',
  minutesChoice: '{count} min',
  untimed: 'No timer',
  letters: 'Letters',
  oneTap: 'One-tap placing',
  time: 'Time',
  words: 'Words',
  typeHere: 'Type a word',
  rack: 'Rack',
  holders: 'Holders',
  tilePlaced: '{letter}, placed',
  holderEmpty: 'Holder {place}, empty',
  holderFilled: 'Holder {place}, {letter}',
  picked: '{letter} picked. Choose a holder.',
  holdersEmpty: 'The holders are empty.',
  noTile: 'No {letter} is left in the rack.',
  rackIs: 'Rack: {letters}.',
  check: 'Check word',
  reset: 'Reset tiles',
  next: 'Next word',
  shuffle: 'Shuffle',
  finish: 'Finish',
  found: '{count} of {goal} found',
  correct: 'Correct! +{points}',
  everyTile: 'Every tile! +{points}',
  'not-a-word': 'Not a word',
  'too-short': 'Too short',
  'already-found': 'Already found',
  'time-up': 'Time is up!',
  finished: 'Finished!',
  summary: {
    one: 'Score {score}, from {count} word: {average} points per word.',
    other: 'Score {score}, from {count} words: {average} points per word.',
  },
  review: 'Missed words',
  reviewHelp: 'Choose a word to see its meaning.',
  youFound: 'You found: {words}',
};
