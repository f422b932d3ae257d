// Dates, names and rooms, as the teacher's pages and spreadsheets write them.
import { html, type TemplateResult } from 'lit';
import { locale } from '../../../../i18n/locale.js';
import { dateOf, writeDate } from '../../../../lib/dates.js';
import { siteUrl } from '../../../../lib/site-url.js';
import type { Room } from '../../../../services/api/routes.js';
import { activityName } from '../../rooms/activity.js';
import { workText } from '../messages/index.js';
import type { ClassClient } from './class-client.js';

export function writeTime(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** A room closes as the day after its last one begins. */
export function lastDayOf(closesAt: number): string {
  return dateOf(new Date(closesAt - 1));
}

export function writeDates({ opensAt, closesAt }: Pick<Room, 'opensAt' | 'closesAt'>): string {
  const from = writeDate(dateOf(new Date(opensAt)), 'short');
  if (closesAt === null) return workText.since({ from });
  const until = writeDate(lastDayOf(closesAt), 'short');
  return until === from ? from : workText.between({ from, until });
}

/** Such as "Week 3 · Comets · Listen and spell". */
export function roomName(client: ClassClient, room: Room): string {
  return [room.title, room.groups.length > 0 && client.groupsOf(room), activityName(room)]
    .filter(Boolean)
    .join(' · ');
}

/** People's own texts in a row, each kept apart from its neighbours' direction of writing. */
export function inARow(texts: readonly (string | TemplateResult)[], between = ', '): TemplateResult[] {
  return texts.map((text, place) => html`${place > 0 ? between : ''}<bdi>${text}</bdi>`);
}

export function pupilLink(client: ClassClient, id: string): TemplateResult {
  return html`<a href=${client.link('pupil', id)}><bdi>${client.nameOf(id)}</bdi></a>`;
}

/** The site's address, as someone would type it. */
export function siteAddress(): string {
  return siteUrl().replace(/^https?:\/\/|\/$/g, '');
}
