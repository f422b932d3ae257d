// Types only: `import '@orbit-arcade/elements/vue'` teaches Vue's templates the three tags.
import type { PatternLight } from '@orbit-arcade/patternlight-core';
import type { Spaceman } from '@orbit-arcade/spaceman-core';
import type { Wordfinder } from '@orbit-arcade/wordfinder-core';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';
import type { GameComponent } from './component.js';

declare module 'vue' {
  interface GlobalComponents {
    'spaceman-game': GameComponent<SpacemanGame, Spaceman>;
    'wordfinder-game': GameComponent<WordfinderGame, Wordfinder>;
    'patternlight-game': GameComponent<PatternLightGame, PatternLight>;
  }
}
