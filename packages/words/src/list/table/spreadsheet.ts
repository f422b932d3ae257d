// Reads one sheet of an Excel or LibreOffice workbook. Rows are streamed, since a sheet can be formatted to its last cell.
import { strFromU8, strToU8 } from 'fflate';
import type { SheetFilterInfo, StreamRow } from 'hucre';
import { readOds, streamOdsRows } from 'hucre/ods';
import { readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { badChoice, MOST_COLUMNS, MOST_ROWS, wrongKind, type Row, type Table } from '../model/reading.js';
import type { ListDetail } from '../model/wording.js';

const MOST_SHEETS_TRIED = 10;

interface Workbook {
  readonly sheets: readonly SheetFilterInfo[];
  readonly rowsOf: (sheet: number) => AsyncIterable<StreamRow>;
}

/** The library asks about each sheet before it reads it. This turns them all down. */
async function listSheets(read: typeof readXlsx, bytes: Uint8Array): Promise<SheetFilterInfo[]> {
  const sheets = new Map<number, SheetFilterInfo>();
  await read(bytes, {
    sheets(sheet) {
      sheets.set(sheet.index, sheet);
      return false;
    },
  });
  return [...sheets.values()];
}

export async function openExcel(bytes: Uint8Array): Promise<Workbook> {
  return { sheets: await listSheets(readXlsx, bytes), rowsOf: (sheet) => streamXlsxRows(bytes, { sheet }) };
}

export async function openOpenDocument(bytes: Uint8Array): Promise<Workbook> {
  const sheets = await listSheets(readOds, bytes);
  if (sheets.length === 0) throw wrongKind({ code: 'other-office-file' });
  return { sheets, rowsOf: (sheet) => streamOdsRows(bytes, { sheets: [sheet] }) };
}

/** For LibreOffice's files. The library runs a cell's lines together, and would copy a cell as often as it is told to. */
export function withPlainCells(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const content = strFromU8(parts['content.xml'] ?? new Uint8Array())
    .replaceAll('</text:p><text:p', ' </text:p><text:p')
    .replace(/(?<=-repeated=")\d{3,}/g, String(MOST_COLUMNS));
  return { ...parts, 'content.xml': strToU8(content) };
}

function cellAsText(cell: StreamRow['values'][number] | undefined): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

/** It stops one row past the limit, which is enough to refuse the sheet by. */
async function filledRows(stream: AsyncIterable<StreamRow>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const { index, values } of stream) {
    const cells = Array.from(values.slice(0, MOST_COLUMNS), cellAsText);
    if (cells.some((cell) => cell.trim())) rows.push({ line: index + 1, cells });
    if (rows.length > MOST_ROWS) break;
  }
  return rows;
}

/** Reads the chosen sheet, or else the first one on show that has anything on it. */
export async function readSheet(
  { sheets, rowsOf }: Workbook,
  chosen: number | undefined,
  notes: ListDetail[],
): Promise<Pick<Table, 'rows' | 'sheet' | 'sheets'>> {
  const names = sheets.map(({ name }) => name);
  if (chosen !== undefined && !sheets[chosen]) throw badChoice('sheet');
  if (chosen !== undefined) return { rows: await filledRows(rowsOf(chosen)), sheet: chosen, sheets: names };

  const onShow = sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  for (const { index, name } of onShow.slice(0, MOST_SHEETS_TRIED)) {
    const rows = await filledRows(rowsOf(index));
    if (rows.length === 0) continue;
    if (sheets.length > 1) notes.push({ code: 'one-sheet', values: { sheet: name, count: sheets.length } });
    return { rows, sheet: index, sheets: names };
  }
  return { rows: [], sheet: 0, sheets: names };
}
