import type { PatternLightMode, PatternLightOptions } from '@orbit-arcade/patternlight-core';
import type { SpacemanMode, SpacemanOptions } from '@orbit-arcade/spaceman-core';
import type { WordfinderMode, WordfinderOptions } from '@orbit-arcade/wordfinder-core';
import { count } from './count.js';
import { languageName } from './languages.js';

/** A label for each option, so that a new option without one fails the type check. */
type Labels<Options> = Record<keyof Options, string>;

const OWN_LIST = 'Your own list';
const DIFFICULTIES = { beginner: 'Beginner', medium: 'Medium', expert: 'Expert' };
const SPELLING = { look: 'look and spell', listen: 'listen and spell', clue: 'spell from a clue' };

/** A mode's name has its kind of game first, and then only what sets it apart. */
function modeName(kind: string, ...details: (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${kind}: ${given.join(', ')}` : kind;
}

function spacemanMode(mode: SpacemanMode, listTitle = OWN_LIST): string {
  const { pool, rounds, seconds, task, cue, capitals } = mode;
  const words = rounds === 'streak' ? 'streak' : rounds === 1 ? 'one word' : count(rounds, 'word');
  const withLength = (length: number): string =>
    rounds === 'streak' ? `streak, ${length}-letter words` : `${words} of ${length} letters`;
  return modeName(
    pool ? DIFFICULTIES[pool.difficulty] : listTitle,
    task && SPELLING[cue ?? 'look'],
    capitals && 'capitals count',
    pool && pool.length !== 'any' ? withLength(pool.length) : words,
    seconds !== null && `${count(seconds, 'second')} a word`,
  );
}

function wordfinderMode(
  { goal, letters, minutes, hasOwnWords }: WordfinderMode,
  listTitle = 'your own words',
): string {
  const kind = goal === 'all' ? 'Find them all' : minutes ? count(minutes, 'minute') : 'No timer';
  return modeName(kind, `${letters} letters`, hasOwnWords && listTitle);
}

function patternLightMode({ sequence, order, pace, regain }: PatternLightMode): string {
  return modeName(
    sequence === 'growing' ? 'Growing sequence' : 'Classic',
    order === 'reverse' && 'backwards',
    pace !== 'normal' && `${pace} pace`,
    regain && 'hearts come back',
  );
}

const spaceman = {
  title: 'Spaceman',
  tagline: 'Guess the word and launch the rocket.',
  description: 'Guess the word one letter at a time and launch the rocket. A free word game for all ages.',
  scoreName: 'Score',
  scale: (words: number): string => `Full marks are for ${count(words, 'word')} won with no hint.`,
  scaleOfSpelling: (words: number): string =>
    `Full marks are for ${count(words, 'word')} right first time, with no hint.`,
  rankedHint: 'Only streaks are ranked. Choose Streak in Settings.',
  options: {
    task: 'Task',
    cue: 'How the word is given',
    capitals: 'Capital letters',
    difficulty: 'Difficulty',
    length: 'Letters in a word',
    seconds: 'Time for each word',
    rounds: 'Words in a game',
    words: 'Type or paste your words, or drop a file here',
    language: 'Language of your list',
    clueLanguage: 'Language of its clues',
  } satisfies Labels<SpacemanOptions>,
  activities: {
    guess: {
      label: 'Guess the letters',
      about: 'Players uncover each word a letter at a time. It does not test spelling.',
    },
    look: { label: 'Look, cover, spell', about: 'They see the word, cover it, and write it.' },
    listen: {
      label: 'Listen and spell',
      about:
        'Their device says the word and its clue. One with no voice for the language shows the word, and the report says so.',
    },
    clue: {
      label: 'Spell from the clue',
      about: 'They see only the clue, such as a meaning or a translation.',
    },
  },
  spokenInEnglish: 'The words are spoken in English, unless you set the language of your list.',
  builtInWords: 'With no words of your own, this plays the built-in ones.',
  noMeanings: 'These built-in words have no meanings, so they are shown to look at. Add words of your own.',
  withoutClues: (words: string): string =>
    `These need a clue that does not give the word away. Until then they are shown, and reported as shown: ${words}.`,
  sameClue: (words: string): string => `These have the same clue, so any of them is right: ${words}.`,
  soundAlike: (words: string): string =>
    `These sound like other words. Give each a sentence as its clue, to be spoken with it: ${words}.`,
  capitalsCount: (words: string): string => `Capitals count, so these must be written with theirs: ${words}.`,
  values: { ...DIFFICULTIES, any: 'Any', streak: 'Streak', ignore: 'Do not count', count: 'Count' },
  seconds: (seconds: number | null): string => (seconds ? count(seconds, 'second') : 'No limit'),
  language: languageName,
  mode: spacemanMode,
  daily: (score: number): string => count(score, 'point'),
  boast: (marks: string, score: number): string => `${marks} ${count(score, 'point')}`,
  longRun: (words: number, marks: string): string => `${count(words, 'word')} ${marks}`,
};

const wordfinder = {
  title: 'Wordfinder',
  scale: (points: number): string => `Full marks are for ${points} points.`,
  scaleOfPuzzle: 'Full marks are for as many points as all the hidden words would score with no hints.',
  tagline: 'Find words in the tiles before time runs out.',
  description:
    'Find as many words as you can in a rack of tiles before time runs out. Free, and it works offline.',
  scoreName: 'Score',
  rankedHint: 'Only timed games with the usual words are ranked.',
  options: {
    goal: 'Goal',
    letters: 'Letters',
    minutes: 'Timer',
    allow: 'Extra words that score',
    ban: 'Banned words',
  } satisfies Labels<WordfinderOptions>,
  minutes: (minutes: number | null): string => (minutes ? count(minutes, 'minute') : 'No timer'),
  comeUp: (words: readonly string[]): string =>
    `These can come up, when a rack has their letters: ${words.join(', ')}.`,
  unspellable: (words: readonly string[]): string =>
    `No rack can score these, so they change nothing: ${words.join(', ')}.`,
  values: { ten: 'Classic', all: 'Find them all' },
  ranks: {
    cadet: 'Cadet',
    pilot: 'Pilot',
    navigator: 'Navigator',
    captain: 'Captain',
    commander: 'Commander',
    legend: 'Legend',
  },
  mode: wordfinderMode,
  points: (score: number, rank: string): string => `${rank}, ${count(score, 'point')}`,
  boast: (score: number, words: number, rank?: string): string =>
    `🟨 ${rank ? `${rank}: ` : ''}${count(score, 'point')} from ${count(words, 'word')}`,
  boastOfPuzzle: (filled: number, slots: number, score: number): string =>
    `🟨 ${filled} of ${slots} words, ${count(score, 'point')}`,
};

const patternlight = {
  title: 'PatternLight',
  scale: (levels: number): string => `Full marks are for getting through ${levels} levels.`,
  tagline: 'Watch the lights, then repeat the pattern.',
  description:
    'Watch four pads light up, then repeat the order. A free game that keeps your memory in shape.',
  scoreName: 'Level',
  options: {
    sequence: 'Sequence',
    order: 'Order',
    pace: 'Pace',
    regain: 'Win back hearts',
  } satisfies Labels<PatternLightOptions>,
  values: {
    fresh: 'New each level',
    growing: 'Growing',
    forward: 'In order',
    reverse: 'Backwards',
    calm: 'Calm',
    normal: 'Normal',
    brisk: 'Brisk',
    false: 'Off',
    true: 'On',
  },
  mode: patternLightMode,
  level: (level: number): string => `Level ${level}`,
  boast: (level: number): string => `🔴🟡🟢🔵 Level ${level}`,
};

export const games = { spaceman, wordfinder, patternlight };
