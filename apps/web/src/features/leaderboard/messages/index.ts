import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const boardText = localize('board', en.board);
export const accountText = localize('account', en.account);
