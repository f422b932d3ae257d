import type { Spaceman as Engine } from '@orbit-arcade/spaceman-core';
import type { SpacemanGame } from '../dist/games/spaceman/index.js';
import type { GameComponent } from '../dist/svelte/tags.js';

/** `<spaceman-game>` for Svelte, on a server or in a browser. */
declare const Spaceman: GameComponent<SpacemanGame, Engine>;
export default Spaceman;
