// How a list was read: what was found, what is in doubt, and what was left out.
import type { ListDetail, ListLayout, ListResult } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { textOfCode } from '../../i18n/localize.js';
import { layoutPickers, type ListReading } from './layout-pickers.js';
import { listImportText, listNotesText, nameNotesText } from './messages/index.js';

/** The reader gives an excerpt in straight quotes, and several with commas between. */
function inLocalQuotes(value: string | number): string | number {
  if (typeof value === 'number') return value;
  return value.replace(/"(.*?)"(?=, "|$)/gs, (_, text: string) => listImportText.quoted({ text }));
}

/** A list of names has its own wording for the notes that would speak of words and clues. */
function sentenceOf({ labels }: ListReading, { code, values, others }: ListDetail): string {
  const quoted = Object.entries<string | number>(values ?? {}).map(
    ([name, value]) => [name, inLocalQuotes(value)] as const,
  );
  const wordings = labels === listImportText.ofNames ? [nameNotesText, listNotesText] : [listNotesText];
  const sentence =
    wordings.map((wording) => textOfCode(wording, code, Object.fromEntries(quoted))).find(Boolean) ?? '';
  return others ? `${sentence} ${listNotesText.others({ count: others })}` : sentence;
}

function question(reading: ListReading, doubt: ListDetail): TemplateResult {
  const answers: Partial<Record<string, string>> = listImportText.otherReadings;
  return html`<div class="doubt warning">
    <p role="status">${sentenceOf(reading, doubt)} ${listImportText.isThatRight}</p>
    <button class="button slim" @click=${() => reading.choose({ ...reading.choices, ...doubt.instead })}>
      ${answers[doubt.code]}
    </button>
  </div>`;
}

/** `found` says what a list that could be read holds. A brief preview folds away how it was read, unless that failed. */
export function listPreview(
  reading: ListReading,
  result: ListResult<{ readonly layout: ListLayout }>,
  found: unknown,
  { isBrief = false } = {},
): TemplateResult {
  const read = result.ok ? result.value.layout : result.layout;
  // The latest choices show at once, though reading with them takes a moment.
  const pickers = read ? layoutPickers(reading, { ...read, ...reading.choices }) : nothing;
  const verdict = result.ok
    ? html`<p role="status">${found}</p>`
    : html`<p class="warning" role="alert">
        ${result.details.map((detail) => sentenceOf(reading, detail)).join(' ')}
      </p>`;
  const details = result.ok ? result.details : [];
  const doubts = details.filter(({ instead }) => instead);
  const notes = details.filter(({ instead }) => !instead);
  const noteList = html`<ul class="notes scrolls" tabindex="0" aria-label=${listImportText.notes}>
    ${notes.map((note) => html`<li>${sentenceOf(reading, note)}</li>`)}
  </ul>`;
  return html`<div class="guess stack">
    ${verdict} ${doubts.map((doubt) => question(reading, doubt))}
    ${
      isBrief && result.ok
        ? html`<details>
            <summary>${listImportText.howRead}</summary>
            <div class="stack">${pickers}</div>
          </details>`
        : pickers
    }
    ${notes.length > 0 ? noteList : nothing}
  </div>`;
}
