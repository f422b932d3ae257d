import { html, type TemplateResult } from 'lit';
import { daysAfter, daysBetween, isDate, startOf } from '../../../../lib/dates.js';
import { AppError } from '../../../../lib/errors.js';
import { apiErrorsText } from '../../../../services/api/messages/index.js';
import type { Room } from '../../../../services/api/routes.js';
import { valueOf } from '../../../../ui/panel.js';
import { workText } from '../messages/index.js';

/** The first and the last day of some work. With no last day, it stays set. */
export interface Days {
  readonly from: string;
  readonly until: string;
}

export function timesOf({ from, until }: Days): Pick<Room, 'opensAt' | 'closesAt'> {
  if (!isDate(from) || (until && (!isDate(until) || until < from)))
    throw new AppError(apiErrorsText['bad-dates']);
  return { opensAt: startOf(from), closesAt: until ? startOf(until, 1) : null };
}

/** The last day moves with the first, so that a week stays a week. */
function withDay({ from, until }: Days, name: keyof Days, date: string): Days {
  if (name === 'until') return { from, until: date };
  const keepsLength = [from, until, date].every(isDate);
  return { from: date, until: keepsLength ? daysAfter(until, daysBetween(from, date)) : until };
}

export function dateFields(days: Days, onChange: (days: Days) => void): TemplateResult {
  const field = (name: keyof Days): TemplateResult =>
    html`<label
      >${workText[name]}<input
        type="date"
        .value=${days[name]}
        @change=${(event: Event) => onChange(withDay(days, name, valueOf(event)))}
    /></label>`;
  return html`${field('from')} ${field('until')}`;
}
