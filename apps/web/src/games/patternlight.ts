import {
  createPatternLight,
  PATTERNLIGHT_OPTIONS,
  readPatternLightMode,
} from '@orbit-arcade/patternlight-core';
import { text } from '../texts/index.js';
import { labelOf, modeDescriber, type Listing } from './listing.js';

const texts = text.games.patternlight;

export const PATTERNLIGHT: Listing = {
  id: 'patternlight',
  texts,
  load: createPatternLight,
  loadElement: () => import('@orbit-arcade/elements/patternlight'),
  options: PATTERNLIGHT_OPTIONS,
  readMode: readPatternLightMode,
  describeMode: modeDescriber(readPatternLightMode, texts.mode),
  describeChoice: (_option, value) => labelOf(texts.values, value),
  dailies: [
    {
      from: '',
      edition: '1',
      options: { sequence: 'fresh', order: 'forward', pace: 'normal', regain: false },
    },
  ],
  boast: ({ score }) => texts.boast(score),
  fastestReplay: (mode) => (readPatternLightMode(mode)?.pace === 'brisk' ? 1.25 : 2),
  trains: true,
};
