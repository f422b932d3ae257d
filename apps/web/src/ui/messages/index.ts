import { localize } from '../../i18n/localize.js';
import * as en from './en.js';

export const controlsText = localize('controls', en.controls);
export const navText = localize('nav', en.nav);
