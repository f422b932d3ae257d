import { barStyles } from './bar-styles.js';
import { boxStyles } from './box-styles.js';
import { controlStyles } from './control-styles.js';
import { sharedPalette } from './palette.js';
import { resultsStyles } from './results-styles.js';
import { windowStyles } from './window-styles.js';

/** What every game's styles begin with. A game adds its palette, and its own styles. */
export const shellStyles = [sharedPalette, boxStyles, windowStyles, controlStyles, barStyles, resultsStyles];
