// Finds which of a list's own headings each entry is under.
import type { Row, WordListEntry, WordListUnit } from '../model/reading.js';
import { wholeText } from '../model/rows.js';
import { tidyText } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';

const UNIT_COLUMN =
  /^(unit|week|lesson|chapter|topic|theme|category|unité|semaine|leçon|chapitre|thème|unidad|semana|lección|tema|lektion|woche|kapitel|thema|unidade)$/i;
const LONGEST_TITLE = 40;

export type EntryInUnit = WordListEntry & { readonly unit: string };

/** A column such as "Unit" may name each one only in its first row, and may have only its number. */
function unitsInColumn(rows: readonly Row[], place: number, heading: string): string[] {
  let unit = '';
  return rows.map(({ cells }) => {
    unit = cells[place]?.trim() || unit;
    return /^\d+$/.test(unit) ? `${heading} ${unit}` : unit;
  });
}

/** The rows that were noted as titles. */
export function titlesAmong(rows: readonly Row[], notes: readonly ListDetail[]): Row[] {
  const lines = new Set(notes.flatMap(({ code, values }) => (code === 'title' ? values.line : [])));
  return rows.filter(({ line }) => lines.has(line));
}

function unitsUnderTitles(rows: readonly Row[], titleRows: readonly Row[]): string[] {
  const titles = titleRows.map((row) => ({ line: row.line, text: wholeText(row) })).reverse();
  let unit = '';
  return rows.map(({ line }) => {
    while ((titles.at(-1)?.line ?? Infinity) < line) unit = titles.pop()?.text ?? '';
    return unit;
  });
}

/** The unit of each row that is kept: the heading of its column, what a column of units says, or the title above it. */
export function unitsOfRows(rows: readonly Row[], header: Row | undefined, titles: readonly Row[]): string[] {
  const headings = header?.cells.map(tidyText) ?? [];
  const place = headings.findIndex((heading) => UNIT_COLUMN.test(heading));
  const units =
    place < 0 ? unitsUnderTitles(rows, titles) : unitsInColumn(rows, place, headings[place] ?? '');
  return rows.map(({ unit }, index) =>
    tidyText(unit ?? units[index] ?? '')
      .replace(/:$/, '')
      .slice(0, LONGEST_TITLE),
  );
}

export function gatherUnits(read: readonly EntryInUnit[]): {
  entries: WordListEntry[];
  units?: WordListUnit[];
} {
  const units = new Map<string, WordListUnit>();
  const entries = read.map(({ unit: title, ...entry }) => {
    const unit = units.get(title) ?? { title, entries: [] };
    units.set(title, unit);
    unit.entries.push(entry);
    return entry;
  });
  return { entries, ...(units.size > 1 && { units: [...units.values()] }) };
}
