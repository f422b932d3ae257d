// The second and third steps for a class list: where its names are, and what they are.
import { isFull, judgeColumns, mostly, textColumns } from './guess/columns.js';
import { guessLayout } from './guess/index.js';
import type { ListChoices } from './model/choices.js';
import type { Guess, Row, Table } from './model/reading.js';
import { filled, isHeading, spread, wholeText } from './model/rows.js';
import { excerpt, LETTER, tidyText, withoutMarker } from './model/tidy.js';
import type { ListDetail } from './model/wording.js';

const FIRST_NAME =
  /^((legal |preferred )?(first|given|fore) ?names?|first|prénoms?|vorname|nombres?|primeiro nome)$/i;
const SURNAME =
  /^((legal )?(last|family|sur) ?names?|last|nom( de famille)?|(nach|familien)name|apellidos?|sobrenome)$/i;
const WHOLE_NAME =
  /^((full |(pupil|student|child)('s)? )?names?|pupils?|students?|child(ren)?|élèves?|schüler(in)?|alumn[oa]s?|nome|alun[oa]s?)$/i;
const EMAIL_ADDRESS = / ?<[^<>]*@[^<>]*>/g;
const AND = / (?:and|&|et|und) /;
const MOST_ROWS_ABOVE = 5;

function placeOf(heading: RegExp, { cells }: Row): number | undefined {
  const place = cells.findIndex((cell) => heading.test(tidyText(cell).replace(/:$/, '')));
  return place < 0 ? undefined : place;
}

function layoutByHeader(rows: readonly Row[]): ListChoices | undefined {
  for (const [index, row] of rows.slice(0, MOST_ROWS_ABOVE).entries()) {
    const [first, surname, whole] = [FIRST_NAME, SURNAME, WHOLE_NAME].map((heading) => placeOf(heading, row));
    const wordColumn = first ?? whole ?? surname;
    if (wordColumn === undefined) continue;
    // In German, "Name" beside "Vorname" is the surname.
    const clueColumn = [surname, whole].find((place) => place !== undefined && place !== wordColumn) ?? null;
    const isOneOfTwo =
      filled(row).length === 1 && rows.slice(index + 1).every((each) => filled(each).length === 2);
    return { header: true, rowsAbove: index + 1, ...(!isOneOfTwo && { wordColumn, clueColumn }) };
  }
  return undefined;
}

type Columns = Pick<Guess, 'wordColumn' | 'clueColumn'> & Partial<Pick<Guess, 'everyCell'>>;

/** A register is typed as "Surname, Name". Columns are in the usual order, and so is a name with an initial. */
function columnsByContent(body: readonly Row[], isTyped: boolean): Columns {
  const columns = textColumns(judgeColumns(body));
  const [first, second, third] = columns.filter(
    (column) => isFull(column) && !mostly(column.cells, /^\S*[@\d]|^.\.?$/u),
  );
  if (!first) return { wordColumn: 0, clueColumn: null };
  if (!second) {
    // A column of single letters may be anything. Beside names that come twice, it is initials.
    const hasInitials = isTyped || new Set(first.cells).size < first.cells.length;
    return { wordColumn: first.place, clueColumn: hasInitials ? first.place + 1 : null };
  }
  const areWholeNames = mostly(first.cells, / /) && mostly(second.cells, / /);
  if (isTyped && (areWholeNames || third)) return { wordColumn: 0, clueColumn: null, everyCell: true };
  const [names, surnames] = isTyped ? [second, first] : [first, second];
  return { wordColumn: names.place, clueColumn: surnames.place, everyCell: false };
}

export function guessNameLayout(table: Table, choices: ListChoices, notes: ListDetail[]): Guess {
  const known = { ...(choices.header === false ? {} : layoutByHeader(table.rows)), ...choices };
  const remarks: ListDetail[] = [];
  const guess = guessLayout(table, known, remarks);
  // Its doubts are about words and clues.
  notes.push(...remarks.filter(({ instead }) => !instead));
  if (known.wordColumn !== undefined || choices.everyCell) return guess;

  const body = table.rows.slice(guess.rowsAbove);
  const isTyped = table.separator === ',' && body.some(({ cells }) => cells[1]?.startsWith(' '));
  const layout = { ...guess, ...columnsByContent(body, isTyped), ...choices };
  if (isTyped && layout.clueColumn === 0 && !guess.header && choices.everyCell === undefined)
    notes.push({
      code: 'surnames-first',
      values: { line: body[0]?.line ?? 1 },
      instead: { everyCell: true },
    });
  return layout;
}

function nameIn(cell = ''): string {
  // The "J." of "J. Smith" is no item's letter.
  const name = tidyText(/^\s*\p{L}\./u.test(cell) ? cell : withoutMarker(cell)).replace(EMAIL_ADDRESS, '');
  return name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1');
}

export function collectNames({ rows }: Table, guess: Guess, notes: ListDetail[]): string[] {
  const { rowsAbove, everyCell, wordColumn, clueColumn } = guess;
  const body = rows.slice(rowsAbove);
  const isLeftOut = (cell: string, place: number): boolean =>
    place !== wordColumn && place !== clueColumn && LETTER.test(cell);
  const wider = everyCell ? undefined : body.find(({ cells }) => cells.some(isLeftOut));
  if (wider) notes.push({ code: 'extra-columns', values: { line: wider.line } });
  return (everyCell ? spread(body) : body).flatMap((row) => {
    const places = everyCell ? [0] : [wordColumn, clueColumn ?? -1];
    const name = tidyText(places.map((place) => nameIn(row.cells[place])).join(' '));
    if (LETTER.test(name) && !isHeading(row)) return everyCell ? name.split(AND) : name;
    notes.push({ code: 'title', values: { line: row.line, text: excerpt(wholeText(row)) } });
    return [];
  });
}
