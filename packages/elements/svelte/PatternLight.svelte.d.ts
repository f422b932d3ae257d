import type { PatternLight as Engine } from '@orbit-arcade/patternlight-core';
import type { PatternLightGame } from '../dist/games/patternlight/index.js';
import type { GameComponent } from '../dist/svelte/tags.js';

/** `<patternlight-game>` for Svelte, on a server or in a browser. */
declare const PatternLight: GameComponent<PatternLightGame, Engine>;
export default PatternLight;
