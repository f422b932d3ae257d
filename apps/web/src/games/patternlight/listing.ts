import { FULL_LEVELS, PATTERNLIGHT_OPTIONS, readPatternLightMode } from '@orbit-arcade/patternlight-core';
import { text } from '../../texts/index.js';
import { labelOf, modeDescriber, type Listing } from '../listing/listing.js';
import { engine } from './engine.js';

const texts = text.games.patternlight;

export const PATTERNLIGHT: Listing = {
  id: 'patternlight',
  emblem: '🟢',
  component: 'PatternLight',
  texts,
  load: engine.load,
  loadElement: () => import('@orbit-arcade/elements/patternlight'),
  options: PATTERNLIGHT_OPTIONS,
  readMode: readPatternLightMode,
  hasOwnWords: () => false,
  describeMode: modeDescriber(readPatternLightMode, texts.mode),
  describeChoice: (_option, value) => labelOf(texts.values, value),
  packsFor: () => [],
  describeScale: () => texts.scale(FULL_LEVELS),
  dailies: [
    {
      from: '',
      editions: { en: '1' },
      options: { sequence: 'fresh', order: 'forward', regain: false },
    },
  ],
  describeDaily: texts.level,
  boast: ({ outcome }) => texts.boast(outcome.score),
  fastestReplay: (mode) => (readPatternLightMode(mode)?.pace === 'brisk' ? 1.25 : 2),
  trains: true,
};
