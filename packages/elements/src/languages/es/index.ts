// Spanish. Model-written.
import type { Translation } from '../translation.js';
import { patternlight } from '../../games/patternlight/messages/es.js';
import { shared } from '../../chrome/messages/es.js';
import { spaceman, spelling } from '../../games/spaceman/messages/es.js';
import { wordfinder } from '../../games/wordfinder/messages/es.js';

export const texts: Translation = { shared, spaceman, spelling, wordfinder, patternlight };
