// Portuguese. Model-written.
import type { Translation } from '../translation.js';
import { patternlight } from '../../games/patternlight/messages/pt.js';
import { shared } from '../../chrome/messages/pt.js';
import { spaceman, spelling } from '../../games/spaceman/messages/pt.js';
import { wordfinder } from '../../games/wordfinder/messages/pt.js';

export const texts: Translation = { shared, spaceman, spelling, wordfinder, patternlight };
