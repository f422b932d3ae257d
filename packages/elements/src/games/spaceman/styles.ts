import { chromeStyles } from '../../chrome/styles/index.js';
import { keyStyles } from './key-styles.js';
import { palette } from './palette.js';
import { reportStyles } from './report-styles.js';
import { artStyles } from './scene/art-styles.js';
import { stageStyles } from './stage-styles.js';

export const styles = [chromeStyles, palette, stageStyles, keyStyles, artStyles, reportStyles];
