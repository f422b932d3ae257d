import { localize } from '../../i18n/localize.js';
import * as en from './en.js';

export const gamePageText = localize('gamePage', en.gamePage);
export const resultText = localize('result', en.result);
