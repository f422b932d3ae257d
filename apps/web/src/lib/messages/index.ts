import { localize } from '../../i18n/localize.js';
import * as en from './en.js';

export const errorsText = localize('errors', en.errors);
export const linksText = localize('links', en.links);
export const engineErrorsText = localize('engineErrors', en.engineErrors);
