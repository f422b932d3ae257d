import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const learnText = localize('learn', en.learn);
