import { localize } from '../../../../i18n/localize.js';
import * as en from './en.js';

export const roomFormText = localize('roomForm', en.roomForm);
export const dashboardText = localize('dashboard', en.dashboard);
export const classListText = localize('classList', en.classList);
export const projectorText = localize('projector', en.projector);
export const reportText = localize('report', en.report);
