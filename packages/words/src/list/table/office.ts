// Workbooks and documents are zip files. This tells which kind one is, and fetches the library that reads it.
import { unzipSync, zipSync, type UnzipFileInfo } from 'fflate';
import type { ListChoices } from '../model/choices.js';
import { Refusal, tooLarge, wrongKind, type Table } from '../model/reading.js';
import type { ListDetail } from '../model/wording.js';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 20;
/** Of XML, once unpacked. A workbook's sheets are read one at a time, and a document is read whole. */
const MOST_UNPACKED = { workbook: 100, document: 20 };

function isXml({ name }: UnzipFileInfo): boolean {
  return /\.(xml|rels)$|^mimetype$/.test(name);
}

/** It unpacks nothing. */
function listParts(bytes: Uint8Array): UnzipFileInfo[] {
  const parts: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(part) {
      parts.push(part);
      return false;
    },
  });
  return parts;
}

function checkSize(parts: readonly UnzipFileInfo[], megabytes: number): void {
  const size = parts.filter(isXml).reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (size > megabytes * MEGABYTE)
    throw new Refusal('too-large', { code: 'too-large-unpacked', values: { megabytes } });
}

/** The same archive without its pictures, and with no part longer than it said that it was. */
function repack(bytes: Uint8Array, change = (parts: Record<string, Uint8Array>) => parts): Uint8Array {
  return zipSync(change(unzipSync(bytes, { filter: isXml })), { level: 0 });
}

/** Whatever a library throws means that the file is damaged. A library that could not be fetched does not. */
async function orDamaged<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('damaged-file', { code: 'damaged-file' });
  }
}

export async function readOfficeFile(
  bytes: Uint8Array,
  choices: ListChoices,
  notes: ListDetail[],
): Promise<Pick<Table, 'rows' | 'sheet' | 'sheets'> | { text: string }> {
  if (bytes.length > MOST_MEGABYTES * MEGABYTE) throw tooLarge(MOST_MEGABYTES);
  const parts = await orDamaged(() => listParts(bytes));
  const has = (pattern: RegExp): boolean => parts.some(({ name }) => pattern.test(name));

  if (has(/^word\//)) {
    checkSize(parts, MOST_UNPACKED.document);
    const { readDocument } = await import('./document.js');
    return { text: await orDamaged(() => readDocument(repack(bytes))) };
  }
  if (has(/^collection\.anki/)) throw wrongKind({ code: 'anki-package' });
  if (has(/\.iwa$|^ppt\//)) throw wrongKind({ code: 'other-office-file' });
  if (!has(/^(mimetype|\[Content_Types]\.xml)$/)) throw wrongKind({ code: 'other-archive' });

  checkSize(parts, MOST_UNPACKED.workbook);
  const { openExcel, openOpenDocument, readSheet, withPlainCells } = await import('./spreadsheet.js');
  return orDamaged(async () => {
    const workbook = await (has(/^mimetype$/)
      ? openOpenDocument(repack(bytes, withPlainCells))
      : openExcel(repack(bytes)));
    return readSheet(workbook, choices.sheet, notes);
  });
}
