/** The texts that only Settings has. They are fetched with it. */
export const SETTINGS_MESSAGES = {
  task: 'Task',
  guess: 'Guess letters',
  spell: 'Spell words',
  cue: 'How the word is given',
  look: 'Look',
  listen: 'Listen',
  byClue: 'Clue',
  usualKeys: 'Keys in keyboard order',
  length: 'Letters in a word',
  any: 'Any',
  seconds: 'Time for each word',
  untimed: 'No limit',
  secondsChoice: '{count} s',
  rounds: 'Words in a game',
  wholeList: 'All',
  streak: 'Streak',
};
