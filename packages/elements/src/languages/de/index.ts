// German. Model-written.
import type { Translation } from '../translation.js';
import { patternlight } from '../../games/patternlight/messages/de.js';
import { shared } from '../../chrome/messages/de.js';
import { spaceman, spelling } from '../../games/spaceman/messages/de.js';
import { wordfinder } from '../../games/wordfinder/messages/de.js';

export const texts: Translation = { shared, spaceman, spelling, wordfinder, patternlight };
