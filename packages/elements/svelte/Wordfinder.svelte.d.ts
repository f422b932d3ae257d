import type { WordfinderGame } from '../dist/games/wordfinder/index.js';
import type { GameComponent } from '../dist/svelte/tags.js';

/** `<wordfinder-game>` for Svelte, on a server or in a browser. */
declare const Wordfinder: GameComponent<WordfinderGame>;
export default Wordfinder;
