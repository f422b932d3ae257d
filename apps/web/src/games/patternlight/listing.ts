import { FULL_LEVELS, PATTERNLIGHT_OPTIONS, readPatternLightMode } from '@orbit-arcade/patternlight-core';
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
  describeMode: modeDescriber(readPatternLightMode, ({ sequence, order, pace, regain }) => [
    patternlightText.modes[sequence],
    order === 'reverse' && patternlightText.modes.reverse,
    pace !== 'normal' && patternlightText.modes[pace],
    regain && patternlightText.modes.regain,
  ]),
  describeChoice: (_option, value) => labelOf(patternlightText.values, value),
  packsFor: () => [],
  describeScale: () => patternlightText.scale({ count: FULL_LEVELS }),
  dailies: [
    {
      from: '',
      editions: { en: '1' },
      options: { sequence: 'fresh', order: 'forward', regain: false },
    },
  ],
  describeDaily: (level) => patternlightText.level({ level }),
  shareLine: ({ outcome }) => patternlightText.boast({ level: outcome.score }),
  fastestReplay: (mode) => (readPatternLightMode(mode)?.pace === 'brisk' ? 1.25 : 2),
};
