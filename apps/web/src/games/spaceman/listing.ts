import {
  FULL_STREAK,
  LIVES,
  readSpacemanMode,
  SPACEMAN_OPTIONS,
  type SpacemanOptions,
  type SpacemanOutcome,
  type SpacemanView,
} from '@orbit-arcade/spaceman-core';
import { text } from '../../texts/index.js';
import { labelOf, modeDescriber, type Listing } from '../listing/listing.js';
import { engine } from './engine.js';
import { adviseOnSpelling, suggestOptions } from './spelling-advice.js';

const MOST_MARKS = 12;
const texts = text.games.spaceman;

export const SPACEMAN: Listing = {
  id: 'spaceman',
  emblem: '🚀',
  component: 'Spaceman',
  texts,
  load: engine.load,
  loadElement: () => import('@orbit-arcade/elements/spaceman'),
  options: SPACEMAN_OPTIONS,
  readMode: readSpacemanMode,
  hasOwnWords: (mode) => !readSpacemanMode(mode)?.pool,
  describeMode: modeDescriber(readSpacemanMode, texts.mode),
  describeChoice(option, value) {
    if (option === 'seconds') return texts.seconds(value as number | null);
    const isLanguage = option === 'language' || option === 'clueLanguage';
    return isLanguage ? texts.language(String(value)) : labelOf(texts.values, value);
  },
  activities: [
    { ...texts.activities.guess, options: { task: 'guess' } },
    { ...texts.activities.look, options: { task: 'spell', cue: 'look' } },
    { ...texts.activities.listen, options: { task: 'spell', cue: 'listen' } },
    {
      ...texts.activities.clue,
      options: { task: 'spell', cue: 'clue' },
      // Only the English words have meanings.
      isOffered: ({ words }, wordsLanguage) => !!words || !wordsLanguage,
    },
  ],
  idleWith: ({ task, words = [] }: Partial<SpacemanOptions>) => [
    ...(task === 'spell' && words.length > 0 ? [] : ['capitals']),
    ...(words.some(({ clue }) => clue) ? [] : ['clueLanguage']),
  ],
  suggest: suggestOptions,
  advise: adviseOnSpelling,
  packsFor({ words }, wordsLanguage) {
    if (wordsLanguage) return [`answers-${wordsLanguage}`, 'homophones'];
    return words ? ['answers'] : ['answers', 'meanings'];
  },
  describeScale({ task, words, rounds = (words as unknown[] | undefined)?.length ?? 1 }) {
    return (task === 'spell' ? texts.scaleOfSpelling : texts.scale)(
      rounds === 'streak' ? FULL_STREAK : Number(rounds),
    );
  },
  milestoneOf(view) {
    const { round, answer, spelling, livesLeft } = view as SpacemanView;
    const words = answer ? round : round - 1;
    const hasSlipped = spelling && !answer && livesLeft < LIVES;
    if (hasSlipped) return `${words} words, ${livesLeft} lives`;
    return words > 0 ? `${words} words` : '';
  },
  dailies: [
    {
      from: '',
      editions: { en: 'en-1', es: 'es-1', fr: 'fr-1' },
      options: { difficulty: 'medium', length: 6, seconds: null, rounds: 3 },
    },
  ],
  describeDaily: texts.daily,
  boast({ outcome }) {
    const { words, score } = outcome as SpacemanOutcome;
    const marks = words
      .slice(-MOST_MARKS)
      .map(({ result }) => (result === 'won' ? '🚀' : '💥'))
      .join('');
    return texts.boast(words.length > MOST_MARKS ? texts.longRun(words.length, marks) : marks, score);
  },
};
