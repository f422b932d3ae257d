import { baseStyles } from '../../design/styles/base.js';
import { buttonStyles } from '../../design/styles/button.js';
import { cardStyles } from '../../design/styles/card.js';
import { choicesStyles } from '../../design/styles/choices.js';
import { figureStyles } from '../../design/styles/figure.js';
import { paletteStyles } from '../../design/styles/palette.js';
import { barStyles } from './bar.js';
import { boxStyles } from './box.js';
import { effectStyles } from './effects.js';
import { resultsStyles } from './results.js';
import { windowStyles } from './windows.js';

/** What every game's styles begin with. A game adds its palette, and its own styles. */
export const chromeStyles = [
  paletteStyles,
  baseStyles,
  buttonStyles,
  cardStyles,
  choicesStyles,
  figureStyles,
  boxStyles,
  barStyles,
  windowStyles,
  resultsStyles,
  effectStyles,
];
