import type { CSSResult } from 'lit';
import { baseStyles } from './base.js';
import { buttonStyles } from './button.js';
import { cardStyles } from './card.js';
import { choicesStyles } from './choices.js';
import { emptyStateStyles } from './empty-state.js';
import { fieldStyles } from './field.js';
import { figureStyles } from './figure.js';
import { paletteStyles } from './palette.js';
import { tableStyles } from './table.js';
import { tabsStyles } from './tabs.js';

/** The styles of every part, for a whole page. A game takes only those that it uses. */
export const designStyles: readonly CSSResult[] = [
  paletteStyles,
  baseStyles,
  buttonStyles,
  cardStyles,
  fieldStyles,
  choicesStyles,
  figureStyles,
  tableStyles,
  tabsStyles,
  emptyStateStyles,
];
