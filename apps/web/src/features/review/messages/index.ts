import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const reviewText = localize('review', en.review);
