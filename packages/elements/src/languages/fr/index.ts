// French. Model-written.
import type { Translation } from '../translation.js';
import { patternlight } from '../../games/patternlight/messages/fr.js';
import { shared } from '../../chrome/messages/fr.js';
import { spaceman, spelling } from '../../games/spaceman/messages/fr.js';
import { wordfinder } from '../../games/wordfinder/messages/fr.js';

export const texts: Translation = { shared, spaceman, spelling, wordfinder, patternlight };
