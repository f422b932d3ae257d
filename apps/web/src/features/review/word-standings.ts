// For an adult: which of a child's words are new, still being learned or known, and how that has changed.
import { card, figure, table } from '@orbit-arcade/elements/design';
import { standingOf, type SpelledWord } from '@orbit-arcade/spaceman-core/review';
import { html, nothing, type TemplateResult } from 'lit';
import { daysAfter } from '../../lib/dates.js';
import { today } from '../../lib/today.js';
import { calendarUpTo } from './due.js';
import { reviewText } from './messages/index.js';

const STATUSES = ['new', 'learning', 'known'] as const;
const WEEKS_AGO = [12, 4, 1];

type Sorted = Record<(typeof STATUSES)[number], SpelledWord[]>;

function sortedOn(date: string, words: readonly SpelledWord[]): Sorted {
  const sorted: Sorted = { new: [], learning: [], known: [] };
  for (const word of words) sorted[standingOf(word, calendarUpTo(date)).status].push(word);
  return sorted;
}

/** It goes back to the last of those dates that is before the child began. */
function change(words: readonly SpelledWord[], now: Sorted): TemplateResult {
  const earlier = WEEKS_AGO.map((count) => ({
    when: reviewText.weeksAgo({ count }),
    ...sortedOn(daysAfter(today.value, -7 * count), words),
  }));
  const first = Math.max(
    0,
    earlier.findLastIndex(({ learning, known }) => learning.length + known.length === 0),
  );
  const rows = [...earlier.slice(first), { when: reviewText.today, ...now }];
  const weeks = table(
    reviewText.change,
    [reviewText.when, reviewText.learning, reviewText.known],
    rows.map(({ when, learning, known }) => [when, learning.length, known.length]),
  );
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${reviewText.change}>${weeks}</div>`;
}

/** `set` is the words that the child has been given. Those that they have not tried are new. */
export function wordStandings(words: readonly SpelledWord[], set: readonly string[]): TemplateResult {
  const now = sortedOn(today.value, words);
  const tried = new Set(words.map(({ word }) => word));
  const names = {
    new: [...new Set(set)].filter((word) => !tried.has(word)),
    learning: now.learning.map(({ word }) => word),
    known: now.known.map(({ word }) => word),
  };
  const lists = STATUSES.filter((status) => names[status].length > 0).map(
    (status) =>
      html`<details ?open=${status === 'learning'}>
        <summary>${reviewText.counted({ status: reviewText[status], count: names[status].length })}</summary>
        <ul class="word-chips ${status}" translate="no">
          ${names[status].map((word) => html`<li><bdi>${word}</bdi></li>`)}
        </ul>
      </details>`,
  );
  return card(
    reviewText.words,
    html`<div class="figures">
        ${STATUSES.map((status) => figure(reviewText[status], names[status].length))}
      </div>
      <p class="soft">${reviewText.meaning}</p>
      <div>${lists}</div>
      ${words.length > 0 ? change(words, now) : nothing}`,
  );
}
