import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const scormText = localize('scorm', en.scorm);
