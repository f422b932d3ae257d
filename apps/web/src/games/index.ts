import type { GameInfo } from './contract/info.js';
import { patternlight } from './patternlight/info.js';
import { spaceman } from './spaceman/info.js';
import { wordfinder } from './wordfinder/info.js';

/** The site's games, in the order shown. All else of a game is in its folder. */
export const GAMES: readonly GameInfo[] = [spaceman, wordfinder, patternlight];
