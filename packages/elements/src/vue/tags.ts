// Types only: `import '@orbit-arcade/elements/vue'` teaches Vue's templates the three tags.
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';
import type { GameComponent } from './component.js';

declare module 'vue' {
  interface GlobalComponents {
    'spaceman-game': GameComponent<SpacemanGame>;
    'wordfinder-game': GameComponent<WordfinderGame>;
    'patternlight-game': GameComponent<PatternLightGame>;
  }
}
