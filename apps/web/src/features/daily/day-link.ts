import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../../games/index.js';
import { writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { today } from '../../lib/today.js';
import { wasPlayed } from '../../services/storage/dailies.js';
import { dailiesText } from './messages/index.js';

/** A day of a calendar, with a dot for each puzzle that was played. It leads to that day's puzzles. */
export function dayLink(date: string, chosen?: string): TemplateResult {
  const number = Number(date.slice(-2));
  if (date > today.value) return html`<span class="day">${number}</span>`;
  const played = GAMES.filter(({ id }) => wasPlayed(id, date, today.value));
  const written = writeDate(date, 'long');
  const games = played.map(({ texts }) => texts.title).join(', ');
  const label = games
    ? dailiesText.day({ date: written, games })
    : dailiesText.dayNotPlayed({ date: written });
  return html`<a
    class="day ${played.length === GAMES.length ? 'whole' : ''} ${date === (chosen ?? today.value) ? 'chosen' : ''}"
    href=${siteUrl(`daily/#day=${date}`)}
    aria-label=${label}
    aria-current=${date === today.value ? 'date' : nothing}
    >${number}<span
      >${GAMES.map((game) => html`<i class=${played.includes(game) ? 'done' : ''}></i>`)}</span
    ></a
  >`;
}
