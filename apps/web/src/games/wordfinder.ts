import {
  loadWordfinder,
  readWordfinderMode,
  WORDFINDER_OPTIONS,
  type WordfinderOutcome,
} from '@orbit-arcade/wordfinder-core';
import { text } from '../texts/index.js';
import { modeDescriber, type Listing } from './listing.js';

const texts = text.games.wordfinder;

export const WORDFINDER: Listing = {
  id: 'wordfinder',
  texts,
  load: loadWordfinder,
  loadElement: () => import('@orbit-arcade/elements/wordfinder'),
  options: WORDFINDER_OPTIONS,
  readMode: readWordfinderMode,
  describeMode: modeDescriber(readWordfinderMode, (mode) => texts.mode(mode)),
  describeChoice: (option, value) =>
    option === 'minutes' ? texts.minutes(value as number | null) : String(value),
  dailies: [{ from: '', edition: 'en-1', options: { letters: 7, minutes: 3 } }],
  boast: (outcome) => texts.boast(outcome.score, (outcome as WordfinderOutcome).wordCount),
  dialogs: ['time-up', 'finished', 'new-best'],
};
