// The first step: text or bytes to a table.
import {
  badChoice,
  MOST_BYTES,
  MOST_MEGABYTES,
  MOST_ROWS,
  tooLarge,
  tooMany,
  wrongKind,
} from '../model/reading.js';
import type { ListChoices } from '../model/choices.js';
import type { Table } from '../model/reading.js';
import type { ListDetail } from '../model/wording.js';
import { splitText } from './text.js';

/** A file's kind shows in this much of it. */
const OPENING = 4000;

function refuseDocuments(opening: string): void {
  if (opening.startsWith('%PDF-')) throw wrongKind({ code: 'pdf' });
  if (opening.startsWith('{\\rtf')) throw wrongKind({ code: 'rich-text' });
  if (opening.startsWith('ÐÏ\x11à')) throw wrongKind({ code: 'old-office-file' });
  if (/^\s*<(!doctype|html|\?xml)/i.test(opening)) throw wrongKind({ code: 'web-page' });
  if (/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/.test(opening)) throw wrongKind({ code: 'not-text' });
}

async function tableOfText(
  text: string,
  choices: ListChoices,
  notes: ListDetail[],
): Promise<Omit<Table, 'encoding'>> {
  if (choices.sheet) throw badChoice('sheet');
  if (text.length > MOST_BYTES) throw tooLarge(MOST_MEGABYTES);
  return { ...(await splitText(text, choices.separator, notes)), sheet: 0, sheets: [] };
}

async function tableOf(
  input: string | Uint8Array,
  choices: ListChoices,
  notes: ListDetail[],
): Promise<Table> {
  const isText = typeof input === 'string';
  const opening = isText ? input.slice(0, OPENING) : String.fromCharCode(...input.subarray(0, OPENING));
  if (!isText && opening.startsWith('PK\x03\x04')) {
    const { readOfficeFile } = await import('./office.js');
    const content = await readOfficeFile(input, choices, notes);
    const table =
      'text' in content ? await tableOfText(content.text, choices, notes) : { ...content, separator: '' };
    return { ...table, encoding: 'utf-8' };
  }
  refuseDocuments(opening);
  if (input.length > MOST_BYTES) throw tooLarge(MOST_MEGABYTES);

  const { text, encoding } = isText
    ? { text: input, encoding: 'utf-8' }
    : await import('./bytes.js').then(({ decode }) => decode(input, choices.encoding, notes));
  refuseDocuments(text);
  if (/\0[^\0]/.test(text.slice(0, OPENING))) throw wrongKind({ code: 'not-text' });
  return { ...(await tableOfText(text, choices, notes)), encoding };
}

export async function readTable(
  input: string | Uint8Array,
  choices: ListChoices,
  notes: ListDetail[],
): Promise<Table> {
  const table = await tableOf(input, choices, notes);
  const rows = table.rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
  if (rows.some(({ cells }) => cells.length > MOST_ROWS)) throw tooMany();
  return { ...table, rows };
}
