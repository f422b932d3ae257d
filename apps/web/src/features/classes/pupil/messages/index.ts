import { localize } from '../../../../i18n/localize.js';
import * as en from './en.js';

export const roomText = localize('room', en.room);
