import { localize } from '../../i18n/localize.js';
import * as en from './en.js';

// Only the pages' HTML names these.
localize('pages', en.pages);
export const homeText = localize('home', en.home);
export const privacyText = localize('privacy', en.privacy);
