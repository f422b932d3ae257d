import { barStyles } from './bar.js';
import { boxStyles } from './box.js';
import { controlStyles } from './controls.js';
import { sharedPalette } from './palette.js';
import { resultsStyles } from './results.js';
import { windowStyles } from './windows.js';

/** What every game's styles begin with. A game adds its palette, and its own styles. */
export const chromeStyles = [sharedPalette, boxStyles, windowStyles, controlStyles, barStyles, resultsStyles];
