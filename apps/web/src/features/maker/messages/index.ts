import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const makerText = localize('maker', en.maker);
export const myListsText = localize('myLists', en.myLists);
export const listText = localize('list', en.list);
export const shareText = localize('share', en.share);
export const playgroundText = localize('playground', en.playground);
