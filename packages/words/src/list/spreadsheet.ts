import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { MOST_BYTES, Refusal, tooLarge, wrongKind, type Table } from './reading.js';
import type { ListDetail } from './wording.js';

/** Deflate expands at most about 1,000 times, so one slice cannot overshoot the limit by much. */
const SLICE = 2048;
const MOST_CELLS = 2_000_000;

function refuseOtherArchives(name: string): void {
  if (name.startsWith('word/')) throw wrongKind({ code: 'word-document' });
  if (name.startsWith('collection.anki')) throw wrongKind({ code: 'anki-package' });
  if (name === 'mimetype' || name.endsWith('.iwa')) throw wrongKind({ code: 'other-office-file' });
}

/** Counts the bytes that really come out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, number[]>();
  const progress = { size: 0, open: 0, damaged: false };
  const archive = new Unzip((file) => {
    refuseOtherArchives(file.name);
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const part: number[] = [];
    parts.set(file.name, part);
    progress.open++;
    file.ondata = (error, chunk, last) => {
      if (error) progress.damaged = true;
      else if ((progress.size += chunk.length) <= MOST_BYTES) for (const byte of chunk) part.push(byte);
      if (last) progress.open--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length && !progress.damaged; start += SLICE) {
    archive.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (progress.size > MOST_BYTES) throw tooLarge();
  }
  if (progress.damaged || progress.open > 0) throw new Error('The archive is damaged.');
  if (!parts.has('xl/workbook.xml')) throw wrongKind({ code: 'other-archive' });
  return new Map([...parts].map(([name, part]) => [name, strFromU8(Uint8Array.from(part))]));
}

/** The reader makes a full grid, so cells that are only formatted are dropped, and far-flung ones are refused. */
function repack(parts: ReadonlyMap<string, string>): ArrayBuffer {
  const files: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, whole] of parts) {
    const xml = whole.replace(/<(\w+:)?(c|row|dimension) [^<>]*\/>/g, '').replace(/<row [^<>]*><\/row>/g, '');
    let [width, height] = [1, 1];
    for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
      width = Math.max(
        width,
        Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
      );
      height = Math.max(height, Number(row));
    }
    if ((cells += width * height) > MOST_CELLS) {
      throw new Refusal('too-large', { code: 'far-cells' });
    }
    files[name] = strToU8(xml);
  }
  return zipSync(files, { level: 0 }).slice().buffer;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}

export async function readSpreadsheet(bytes: Uint8Array, notes: ListDetail[]): Promise<Table> {
  let sheets;
  try {
    sheets = await readSheets(repack(unpack(bytes)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('damaged-file', { code: 'damaged-file' });
  }
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  for (const { sheet } of others)
    notes.push({ code: 'sheet-skipped', values: { sheet, read: first?.sheet ?? '' } });
  return { rows: first?.data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })) ?? [] };
}
