import { localize } from '../../../i18n/localize.js';
import * as en from './en.js';

export const listImportText = localize('listImport', en.listImport);
export const listNotesText = localize('listNotes', en.listNotes);
export const nameNotesText = localize('nameNotes', en.nameNotes);
export const courseText = localize('course', en.course);
export const unitsText = localize('units', en.units);
