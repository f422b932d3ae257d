// Reads one sheet of an .xlsx workbook. The other sheets are never unpacked, so their size does not matter.
import { decodeXML } from 'entities/decode';
import { strToU8, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { badChoice, MOST_BYTES, Refusal, tooLarge, wrongKind, type Row, type Table } from '../reading.js';
import type { ListDetail } from '../wording.js';
import { unpack } from './archive.js';

const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
/** These hold the text and the formats of every sheet at once. */
const SHARED = ['xl/sharedStrings.xml', 'xl/styles.xml'];
const MOST_WORKBOOK_BYTES = 10 * MOST_BYTES;
const MOST_CELLS = 2_000_000;
const MOST_SHEETS_TRIED = 10;

interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

/** The attributes of each tag of this name, without their prefixes. */
function tags(xml: string, name: string): Record<string, string | undefined>[] {
  return Array.from(xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"<]*"|[^"<>])*>`, 'g')), ([tag]) =>
    Object.fromEntries(
      Array.from(tag.matchAll(/[\s:](\w+)=(["'])(.*?)\2/g), ([, key = '', , value = '']) => [
        key,
        decodeXML(value),
      ]),
    ),
  );
}

function listSheets(contents: ReadonlyMap<string, string>): Sheet[] {
  const targets = new Map(
    tags(contents.get(RELATIONS) ?? '', 'Relationship').map(({ Id, Target }) => [Id, Target]),
  );
  return tags(contents.get(WORKBOOK) ?? '', 'sheet').map(({ name = '', id, state = 'visible' }) => {
    const target = targets.get(id) ?? '';
    return {
      name,
      path: target.startsWith('/') ? target.slice(1) : `xl/${target}`,
      isHidden: state !== 'visible',
    };
  });
}

/** The library makes a full grid, so cells that are only formatted are dropped, and far-flung ones are refused. */
function withoutEmptyCells(whole: string): string {
  const xml = whole.replace(/<(\w+:)?(c|row|dimension) [^<>]*\/>/g, '').replace(/<row [^<>]*><\/row>/g, '');
  let [width, height] = [1, 1];
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(row));
  }
  if (width * height > MOST_CELLS) throw new Refusal('too-large', { code: 'far-cells' });
  return xml;
}

function cellAsText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}

async function rowsOf(
  bytes: Uint8Array,
  contents: ReadonlyMap<string, string>,
  sheet: Sheet,
): Promise<Row[]> {
  const xml = withoutEmptyCells(unpack(bytes, [sheet.path], MOST_BYTES).get(sheet.path) ?? '');
  if (!/<(\w+:)?c[ >]/.test(xml)) return [];
  const parts = [...contents, ...unpack(bytes, SHARED, MOST_WORKBOOK_BYTES), [sheet.path, xml] as const];
  const small = zipSync(Object.fromEntries(parts.map(([name, text]) => [name, strToU8(text)])), { level: 0 });
  const data = await readSheet(small.slice().buffer, sheet.name);
  return data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellAsText) }));
}

type SheetTable = Pick<Table, 'rows' | 'sheet' | 'sheets'>;

/** Reads the chosen sheet, or else the first one on show that has anything on it and is not too large. */
async function readWorkbook(bytes: Uint8Array, chosen: number | undefined): Promise<SheetTable> {
  const contents = unpack(bytes, [WORKBOOK, RELATIONS], MOST_BYTES);
  if (!contents.has(WORKBOOK)) throw wrongKind({ code: 'other-archive' });
  const all = listSheets(contents);
  const sheets = all.map(({ name }) => name);
  const wanted = all.filter(({ isHidden }, place) => (chosen === undefined ? !isHidden : place === chosen));
  if (chosen !== undefined && wanted.length === 0) throw badChoice('sheet');

  let refusal: Refusal | undefined;
  for (const sheet of wanted.slice(0, MOST_SHEETS_TRIED)) {
    try {
      const rows = await rowsOf(bytes, contents, sheet);
      if (rows.length > 0) return { rows, sheet: all.indexOf(sheet), sheets };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
  return { rows: [], sheet: chosen ?? 0, sheets };
}

export async function readSpreadsheet(
  bytes: Uint8Array,
  chosen: number | undefined,
  notes: ListDetail[],
): Promise<SheetTable> {
  if (bytes.length > MOST_WORKBOOK_BYTES) throw tooLarge();
  const table = await readWorkbook(bytes, chosen).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal('damaged-file', { code: 'damaged-file' });
  });
  const { sheet, sheets } = table;
  if (chosen === undefined && sheets.length > 1)
    notes.push({ code: 'one-sheet', values: { sheet: sheets[sheet] ?? '', count: sheets.length } });
  return table;
}
