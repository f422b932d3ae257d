import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const dailyText = localize('daily', en.daily);
export const dailiesText = localize('dailies', en.dailies);
