// Shows how a list was read, as a table of its first rows, with a way to overrule each guess.
import { menu, tickBox, type Choice } from '@orbit-arcade/elements/design';
import type { ListChoices, ListLayout } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { alertLine } from '../../ui/alert-line.js';
import { valueOf } from '../../ui/panel.js';
import { listImportText } from './messages/index.js';

/** A list of words or names that is being read. */
export interface ListReading {
  readonly choices: ListChoices;
  readonly file?: object | undefined;
  /** What this kind of list calls its two columns. */
  readonly labels: typeof listImportText.ofWords;
  choose(choices: ListChoices): void;
}

const SEPARATORS = {
  none: '',
  comma: ',',
  semicolon: ';',
  tab: '\t',
  bar: '|',
  dash: ' - ',
  colon: ':',
  equals: '=',
  space: ' ',
  newLine: '\n',
};
const ROWS_SHOWN = 5;
const MOST_COLUMNS = 26;
const LONGEST_SAMPLE = 18;
const LONGEST_SEPARATOR = 10;

function sample(cell = ''): string {
  return cell.length > LONGEST_SAMPLE ? `${cell.slice(0, LONGEST_SAMPLE)}…` : cell;
}

/** The columns that have anything in them, and those that are chosen. */
function columnsOf({ rows, wordColumn, clueColumn }: ListLayout): number[] {
  const width = Math.max(wordColumn + 1, (clueColumn ?? 0) + 1, ...rows.map(({ length }) => length));
  const isChosen = (place: number): boolean => place === wordColumn || place === clueColumn;
  return [...Array(width).keys()].filter(
    (place) => isChosen(place) || (place < MOST_COLUMNS && rows.some((cells) => cells[place])),
  );
}

function withCurrent(choices: readonly Choice<string>[], current: string, label: string): Choice<string>[] {
  return choices.some(([value]) => value === current) ? [...choices] : [[current, label], ...choices];
}

function columnPickers(reading: ListReading, layout: ListLayout): TemplateResult {
  const { rows, rowsAbove, header, wordColumn, clueColumn } = layout;
  const named = rows[header ? rowsAbove - 1 : rowsAbove];
  const columns = columnsOf(layout).map((place): Choice<number> => [
    place,
    named?.[place]
      ? listImportText.columnWithSample({ place: place + 1, sample: sample(named[place]) })
      : listImportText.column({ place: place + 1 }),
  ]);
  const pick = (words: number, clues: number | null): void =>
    reading.choose({ ...reading.choices, wordColumn: words, clueColumn: clues });
  // Picking the column that the other has swaps the two.
  const pickWords = (place: number): void => pick(place, place === clueColumn ? wordColumn : clueColumn);
  const pickClues = (place: number | null): void => {
    if (place !== wordColumn) pick(wordColumn, place);
    else pick(clueColumn ?? columns.find(([other]) => other !== place)?.[0] ?? place + 1, place);
  };
  const swap = html`<button class="button" @click=${() => pickClues(wordColumn)}>
    ${reading.labels.swap}
  </button>`;
  return html`<div class="fields">
    ${menu(reading.labels.wordColumn, columns, wordColumn, pickWords)}
    ${menu(reading.labels.clueColumn, [[null, listImportText.noClues], ...columns], clueColumn, pickClues)}
    ${clueColumn === null ? nothing : swap}
  </div>`;
}

function rowPickers(reading: ListReading, { rows, rowsAbove, sheet, sheets }: ListLayout): TemplateResult {
  const headers = rows
    .slice(0, -1)
    .map((cells, index): Choice<number> => [
      index + 1,
      listImportText.row({ place: index + 1, sample: sample(cells.join(' ').trim()) }),
    ]);
  const pickHeader = (above: number): void =>
    reading.choose({ ...reading.choices, header: above > 0, rowsAbove: above });
  const names = sheets.map((name, place): Choice<number> => [place, name]);
  return html`<div class="fields">
    ${sheets.length > 1 ? menu(listImportText.sheet, names, sheet, (place) => reading.choose({ sheet: place })) : nothing}
    ${menu(listImportText.header, [[0, listImportText.noHeader], ...headers], rowsAbove, pickHeader)}
  </div>`;
}

function otherPickers(
  reading: ListReading,
  { separator, encoding, everyCell, sheets }: ListLayout,
): TemplateResult {
  const choose = (choices: ListChoices): void => reading.choose({ ...reading.choices, ...choices });
  const usual = (Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[]).map((name): Choice<string> => [
    SEPARATORS[name],
    listImportText.separators[name],
  ]);
  const found = separator.trim()
    ? listImportText.ownSeparator({ separator: separator.trim() })
    : listImportText.ownGap;
  const separators = withCurrent(usual, separator, found);
  // Another separator makes other columns, so the choices among the old ones go.
  const pickSeparator = (value: string): void => reading.choose({ encoding, separator: value });
  const encodings = withCurrent(Object.entries(listImportText.encodings), encoding, encoding.toUpperCase());
  const isText = sheets.length === 0;
  const typeSeparator = (event: Event): void =>
    valueOf(event) ? pickSeparator(valueOf(event)) : reading.choose({ encoding });
  const separatorBox = html`<label
    >${listImportText.typedSeparator}<input
      maxlength=${LONGEST_SEPARATOR}
      placeholder="---"
      autocapitalize="off"
      .value=${live(reading.choices.separator?.replace(/[\t\n]/g, '') ?? '')}
      @input=${typeSeparator}
  /></label>`;
  return html`<details>
    <summary>${listImportText.more}</summary>
    <div class="fields">
      ${isText ? menu(reading.labels.separator, separators, separator, pickSeparator) : nothing}
      ${isText ? separatorBox : nothing}
      ${isText && reading.file ? menu(listImportText.encoding, encodings, encoding, (value) => choose({ encoding: value })) : nothing}
      ${tickBox(reading.labels.everyCell, everyCell, (isOn) => choose({ everyCell: isOn }))}
    </div>
  </details>`;
}

function firstRows({ labels }: ListReading, layout: ListLayout): TemplateResult {
  const { rows, rowsAbove, wordColumn, clueColumn, everyCell } = layout;
  const columns = columnsOf(layout);
  const useOf = (place: number): 'word' | 'clue' | 'unused' => {
    if (everyCell || place === wordColumn) return 'word';
    return place === clueColumn ? 'clue' : 'unused';
  };
  const body = rows.slice(0, rowsAbove + ROWS_SHOWN).map(
    (cells, index) =>
      html`<tr class=${index < rowsAbove ? 'unused' : ''}>
        ${columns.map((place) => html`<td class=${useOf(place)} dir="auto">${cells[place]}</td>`)}
      </tr>`,
  );
  return html`<div
    class="first-rows scrolls"
    tabindex="0"
    role="group"
    aria-label=${listImportText.firstRows}
  >
    <table>
      <thead>
        <tr>
          ${columns.map((place) => html`<th scope="col" class=${useOf(place)}>${labels.uses[useOf(place)]}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;
}

export function layoutPickers(reading: ListReading, layout: ListLayout): TemplateResult {
  const hasColumns = !layout.everyCell && columnsOf(layout).length > 1;
  const isInDoubt = layout.usableColumns.length > 2 && reading.choices.wordColumn === undefined;
  return html`${alertLine(isInDoubt && reading.labels.whichColumns)}
  ${hasColumns ? columnPickers(reading, layout) : nothing} ${firstRows(reading, layout)}
  ${rowPickers(reading, layout)} ${otherPickers(reading, layout)}`;
}
