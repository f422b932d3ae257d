// Portuguese. Model-written.
import type { Translation } from '../translation.js';
import { patternlight } from './patternlight.js';
import { shared } from './shared.js';
import { spaceman, spelling } from './spaceman.js';
import { wordfinder } from './wordfinder.js';

export const texts: Translation = { shared, spaceman, spelling, wordfinder, patternlight };
