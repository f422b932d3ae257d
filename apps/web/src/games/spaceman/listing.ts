import { ICONS } from '@orbit-arcade/elements/design';
import {
  FULL_STREAK,
  LIVES,
  loadDaily,
  readSpacemanMode,
  SPACEMAN_OPTIONS,
  storyOf,
  type SpacemanEvent,
  type SpacemanMode,
  type SpacemanOptions,
  type SpacemanOutcome,
  type SpacemanView,
} from '@orbit-arcade/spaceman-core';
import { languageName } from '../../i18n/languages.js';
import { labelOf, modeDescriber, type Activity, type Listing, type ModeParts } from '../contract/listing.js';
import { engine } from './engine.js';
import { spaceman } from './info.js';
import { spacemanText } from './messages/index.js';
import { adviseOnSpelling, suggestOptions } from './spelling-advice.js';

const MOST_MARKS = 12;
const EYE = 'M2 12q10-13 20 0Q12 25 2 12M12 9.5a2.5 2.5 0 1 0 .01 0';
const MARKED = 'M5 3h14v18H5zM8.5 12.5l2.5 2.5 4.5-5.5';
const BLANKS = 'M2 19h5m3 0h4m3 0h5M8 15l4-10 4 10m-6.5-3h5';

function describeLength({ pool, rounds }: SpacemanMode): string {
  const { modes } = spacemanText;
  const length = pool?.length ?? 'any';
  if (rounds === 'streak') return length === 'any' ? modes.streak : modes.streakOfLength({ length });
  return length === 'any' ? modes.words({ count: rounds }) : modes.wordsOfLength({ count: rounds, length });
}

function modeParts(mode: SpacemanMode, listTitle = spacemanText.modes.ownList): ModeParts {
  const { modes, values } = spacemanText;
  const { pool, seconds, task, cue, capitals, input, hasTopic } = mode;
  return [
    hasTopic && modes.topic,
    pool ? values[pool.difficulty] : !hasTopic && listTitle,
    task && modes[cue ?? 'look'],
    task === 'test' && modes.test,
    capitals && modes.capitals,
    input && modes.tiles,
    describeLength(mode),
    seconds !== null && modes.seconds({ count: seconds }),
  ];
}

function languageLabel(code: string): string {
  return languageName(code).replace(/^./u, (first) => first.toUpperCase());
}

/** Of the built-in words, only the English have meanings. */
const hasClues: NonNullable<Activity['isOffered']> = ({ words }, wordsLanguage) => !!words || !wordsLanguage;

export const listing: Listing = {
  ...spaceman,
  emblem: '🚀',
  component: 'Spaceman',
  load: engine.load,
  testsSpelling: (options) => engine.grading.testsSpelling?.(options) ?? false,
  isTest: (options) => engine.grading.isTest?.(options) ?? false,
  loadElement: () => import('@orbit-arcade/elements/spaceman'),
  options: SPACEMAN_OPTIONS,
  readMode: readSpacemanMode,
  hasOwnWords(mode) {
    const { pool, hasTopic } = readSpacemanMode(mode) ?? {};
    return !pool && !hasTopic;
  },
  describeMode: modeDescriber(readSpacemanMode, modeParts),
  describeChoice(option, value) {
    if (option === 'seconds') return spacemanText.seconds({ count: Number(value) });
    const isLanguage = option === 'language' || option === 'clueLanguage';
    return isLanguage ? languageLabel(String(value)) : labelOf(spacemanText.values, value);
  },
  activities: [
    { texts: spacemanText.activities.look, icon: EYE, options: { task: 'spell', cue: 'look' } },
    { texts: spacemanText.activities.listen, icon: ICONS.soundOn, options: { task: 'spell', cue: 'listen' } },
    {
      texts: spacemanText.activities.clue,
      icon: ICONS.help,
      options: { task: 'spell', cue: 'clue' },
      isOffered: hasClues,
    },
    { texts: spacemanText.activities.guess, icon: BLANKS, options: { task: 'guess' } },
    { texts: spacemanText.activities.test, icon: MARKED, options: { task: 'test', cue: 'listen' } },
    {
      texts: spacemanText.activities.clueTest,
      icon: MARKED,
      options: { task: 'test', cue: 'clue' },
      isOffered: hasClues,
    },
  ],
  ignoredOptions: ({ task = 'guess', words = [] }: Partial<SpacemanOptions>) => [
    ...(task !== 'guess' && words.length > 0 ? [] : ['capitals']),
    ...(task === 'guess' ? ['input'] : []),
    ...(words.length > 0 ? [] : ['order']),
    ...(words.some(({ clue }) => clue) ? [] : ['clueLanguage']),
  ],
  suggest: suggestOptions,
  advise: adviseOnSpelling,
  packsFor({ words, input }, wordsLanguage) {
    const tiles = input === 'tiles' ? ['tiles'] : [];
    if (wordsLanguage) return [`answers-${wordsLanguage}`, 'homophones', ...tiles];
    return ['answers', ...(words ? [] : ['meanings']), ...tiles];
  },
  describeScale({ task, words, rounds = (words as unknown[] | undefined)?.length ?? 1 }) {
    const { scale, scaleOfSpelling, scaleOfTest } = spacemanText;
    return (task === 'test' ? scaleOfTest : task === 'spell' ? scaleOfSpelling : scale)({
      count: rounds === 'streak' ? FULL_STREAK : Number(rounds),
    });
  },
  milestoneOf(view) {
    const { round, answer, spelling, livesLeft } = view as SpacemanView;
    const words = answer ? round : round - 1;
    const hasSlipped = spelling && !answer && livesLeft < LIVES;
    if (hasSlipped) return `${words} words, ${livesLeft} lives`;
    return words > 0 ? `${words} words` : '';
  },
  loadDaily,
  spread: [0, 40, 70, 100, 130],
  tellDaily: ({ score }, events) => [
    spacemanText.daily({ count: score }),
    ...storyOf(events as SpacemanEvent[]),
  ],
  progressOf(view) {
    const { round, answer, pattern, score } = view as SpacemanView;
    return { distance: round - 1 + (answer ? 1 : pattern.filter(Boolean).length / pattern.length), score };
  },
  describeDaily: (count) => spacemanText.daily({ count }),
  shareLine({ outcome }) {
    const { words, score } = outcome as SpacemanOutcome;
    const marks = words
      .slice(-MOST_MARKS)
      .map(({ result }) => (result === 'won' ? '🚀' : '💥'))
      .join('');
    return spacemanText.boast({
      marks: words.length > MOST_MARKS ? spacemanText.longRun({ count: words.length, marks }) : marks,
      count: score,
    });
  },
};
