import {
  FULL_LEVELS,
  loadDaily,
  PATTERNLIGHT_OPTIONS,
  readPatternLightMode,
  storyOf,
  type PatternLightEvent,
  type PatternLightView,
} from '@orbit-arcade/patternlight-core';
import { labelOf, modeDescriber, type Listing } from '../contract/listing.js';
import { engine } from './engine.js';
import { patternlight } from './info.js';
import { patternlightText } from './messages/index.js';

export const listing: Listing = {
  ...patternlight,
  emblem: '🟢',
  component: 'PatternLight',
  load: engine.load,
  loadElement: () => import('@orbit-arcade/elements/patternlight'),
  options: PATTERNLIGHT_OPTIONS,
  readMode: readPatternLightMode,
  hasOwnWords: () => false,
  describeMode: modeDescriber(readPatternLightMode, ({ goal, sequence, order, pace, regain }) => [
    goal && patternlightText.values.train,
    patternlightText.modes[sequence],
    order === 'reverse' && patternlightText.modes.reverse,
    pace !== 'normal' && patternlightText.modes[pace],
    regain && patternlightText.modes.regain,
  ]),
  describeChoice: (_option, value) => labelOf(patternlightText.values, value),
  packsFor: () => [],
  describeScale: () => patternlightText.scale({ count: FULL_LEVELS }),
  ignoredOptions: ({ goal }) => (goal === 'train' ? ['regain'] : []),
  loadDaily,
  spread: [1, 4, 6, 8, 11],
  tellDaily: ({ score }, events) => [
    patternlightText.level({ level: score }),
    ...storyOf(events as PatternLightEvent[]),
  ],
  progressOf(view) {
    const { level, repeated, turns } = view as PatternLightView;
    return { distance: (turns?.taken ?? level - 1) + repeated / level, score: level };
  },
  describeDaily: (level) => patternlightText.level({ level }),
  shareLine: ({ outcome }) => patternlightText.boast({ level: outcome.score }),
  fastestReplay: (mode) => (readPatternLightMode(mode)?.pace === 'brisk' ? 1.25 : 2),
};
