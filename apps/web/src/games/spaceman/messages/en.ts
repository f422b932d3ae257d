import type { SpacemanOptions } from '@orbit-arcade/spaceman-core';

export const spaceman = {
  title: 'Spaceman',
  tagline: 'Guess the word and launch the rocket.',
  description: 'Guess the word one letter at a time and launch the rocket. A free word game for all ages.',
  scoreName: 'Score',
  scoreInSentence: 'score',
  scale: {
    one: 'Full marks are for {count} word won with no hint.',
    other: 'Full marks are for {count} words won with no hint.',
  },
  scaleOfSpelling: {
    one: 'Full marks are for {count} word right first time, with no hint.',
    other: 'Full marks are for {count} words right first time, with no hint.',
  },
  options: {
    task: 'What to play',
    cue: 'How the word is given',
    capitals: 'Capital letters',
    difficulty: 'Difficulty',
    length: 'Letters in a word',
    seconds: 'Time for each word',
    rounds: 'Words in a game',
    words: 'Type or paste your words, or drop a file here',
    language: 'Language of your list',
    clueLanguage: 'Language of its clues',
  } satisfies Record<keyof SpacemanOptions, string>,
  activities: {
    guess: {
      label: 'Guess the letters',
      about: 'They find each word a letter at a time. It is for fun, and does not test spelling.',
    },
    look: { label: 'Look, cover, spell', about: 'They see the word, cover it, and write it.' },
    listen: {
      label: 'Listen and spell',
      about: 'Their device says the word. If it has no voice for the language, it shows the word.',
    },
    clue: {
      label: 'Spell from the clue',
      about: 'They see only the clue, such as a meaning or a translation.',
    },
  },
  spokenInEnglish: 'The words are spoken in English, unless you set the language of your list.',
  builtInWords: 'With no words of your own, this plays the built-in ones.',
  noMeanings: 'These built-in words have no meanings, so they are shown to look at. Add words of your own.',
  withoutClues:
    'These need a clue that does not give the word away. Until then they are shown, and reported as shown: {words}.',
  sameClue: 'These have the same clue, so any of them is right: {words}.',
  soundAlike:
    'These sound like other words. Give each a sentence as its clue, to be spoken with it: {words}.',
  capitalsCount: 'Capitals count, so these must be written with theirs: {words}.',
  values: {
    beginner: 'Beginner',
    medium: 'Medium',
    expert: 'Expert',
    any: 'Any',
    streak: 'Until one is lost',
    ignore: 'Do not count',
    count: 'Count',
  },
  seconds: { zero: 'No limit', one: '{count} second', other: '{count} seconds' },
  daily: { one: '{count} point', other: '{count} points' },
  boast: { one: '{marks} {count} point', other: '{marks} {count} points' },
  longRun: { one: '{count} word {marks}', other: '{count} words {marks}' },
  modes: {
    ownList: 'Your own list',
    look: 'look and spell',
    listen: 'listen and spell',
    clue: 'spell from a clue',
    capitals: 'capitals count',
    words: { one: 'one word', other: '{count} words' },
    wordsOfLength: { one: 'one word of {length} letters', other: '{count} words of {length} letters' },
    streak: 'words in a row',
    streakOfLength: '{length}-letter words in a row',
    seconds: { one: '{count} second a word', other: '{count} seconds a word' },
  },
} as const;
