// A long list, split into units that are played one at a time.
import { menu, type Choice } from '@orbit-arcade/elements/design';
import type { WordList, WordListEntry } from '@orbit-arcade/words/list';
import { nothing } from 'lit';
import type { Row, SavedList } from '../../services/storage/lists.js';
import { unitsText } from './messages/index.js';

const SIZES = [10, 15, 20, 25, 30, 50];
/** A list of up to this many words is a week's work, and is not offered to be split by size. */
const SHORT_LIST = 20;

export type Split = SavedList['split'];

export interface Unit {
  readonly title: string;
  readonly rows: readonly Row[];
}

function byHeadings(rows: readonly Row[]): Unit[] {
  const units = new Map<string, Row[]>();
  for (const row of rows) {
    const unit = units.get(row.unit ?? '') ?? [];
    units.set(row.unit ?? '', unit);
    unit.push(row);
  }
  return [...units].map(([title, own]) => ({ title: title || unitsText.untitled, rows: own }));
}

/** The units are as even as can be, so that the last is not a word or two. */
function bySize(rows: readonly Row[], most: number): Unit[] {
  const length = Math.ceil(rows.length / most);
  const startOfUnit = (place: number): number => Math.ceil((place * rows.length) / length);
  return Array.from({ length }, (_, place) => ({
    title: unitsText.numbered({ number: place + 1 }),
    rows: rows.slice(startOfUnit(place), startOfUnit(place + 1)),
  }));
}

/** A list that is not split has none. */
export function unitsOf(rows: readonly Row[], split: Split): Unit[] {
  if (split === undefined) return [];
  return split === 'headings' ? byHeadings(rows) : bySize(rows, split);
}

/** The unit whose rows are the ones that are ticked, if there is one. */
export function pickedUnit(units: readonly Unit[]): Unit | undefined {
  const [unit, other] = units.filter(({ rows }) => rows.some(({ isPicked }) => isPicked));
  return !other && unit?.rows.every(({ isPicked }) => isPicked) ? unit : undefined;
}

export function nameOfUnit({ title }: { title: string }, count: number): string {
  return unitsText.withSize({ title, count });
}

/** The ways to split a list, unless it is short and has no headings. */
export function splitMenu(rows: readonly Row[], split: Split, onChange: (split: Split) => unknown): unknown {
  const ways: Choice<Split>[] = [
    ...(split === 'headings' || byHeadings(rows).length > 1
      ? [['headings', unitsText.byHeadings] as const]
      : []),
    ...SIZES.filter((size) => size === split || (rows.length > SHORT_LIST && size < rows.length)).map(
      (count) => [count, unitsText.bySize({ count })] as const,
    ),
  ];
  return ways.length > 0
    ? menu(unitsText.title, [[undefined, unitsText.none], ...ways], split, onChange)
    : nothing;
}

/** The entries that the reader found, each with the heading that it is under. */
export function entriesWithUnits({ entries, units = [] }: WordList): (WordListEntry & Pick<Row, 'unit'>)[] {
  const titles = new Map(units.flatMap(({ title, entries: own }) => own.map((entry) => [entry, title])));
  return entries.map((entry) => ({ ...entry, unit: titles.get(entry) }));
}
