import type { Wordfinder as Engine } from '@orbit-arcade/wordfinder-core';
import type { WordfinderGame } from '../dist/games/wordfinder/index.js';
import type { GameComponent } from '../dist/svelte/tags.js';

/** `<wordfinder-game>` for Svelte, on a server or in a browser. */
declare const Wordfinder: GameComponent<WordfinderGame, Engine>;
export default Wordfinder;
