import { shellStyles } from '../../chrome/styles/index.js';
import { artStyles } from './scene/art-styles.js';
import { keyStyles } from './key-styles.js';
import { palette } from './palette.js';
import { stageStyles } from './stage-styles.js';

export const styles = [shellStyles, palette, stageStyles, keyStyles, artStyles];
