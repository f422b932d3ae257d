import { localize } from '../../../../i18n/localize.js';
import * as en from './en.js';

export const classFormText = localize('classForm', en.classForm);
export const classListText = localize('classList', en.classList);
export const classText = localize('classPage', en.classPage);
export const todayText = localize('classToday', en.classToday);
export const workText = localize('classWork', en.classWork);
export const pupilsText = localize('classPupils', en.classPupils);
export const childText = localize('child', en.child);
export const gamesText = localize('classGames', en.classGames);
export const settingsText = localize('classSettings', en.classSettings);
export const projectorText = localize('projector', en.projector);
export const reportText = localize('report', en.report);
