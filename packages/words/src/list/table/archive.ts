// Takes single parts out of a workbook, which is a zip file.
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { tooLarge, wrongKind } from '../reading.js';

/** Deflate expands at most about 1,000 times, so one slice cannot overshoot a limit by much. */
const SLICE = 2048;

function refuseOtherArchives(name: string): void {
  if (name.startsWith('word/')) throw wrongKind({ code: 'word-document' });
  if (name.startsWith('collection.anki')) throw wrongKind({ code: 'anki-package' });
  if (name === 'mimetype' || name.endsWith('.iwa')) throw wrongKind({ code: 'other-office-file' });
}

/** The wanted parts as text. It counts the bytes that really come out, since an archive can lie about its sizes. */
export function unpack(bytes: Uint8Array, wanted: readonly string[], mostBytes: number): Map<string, string> {
  const parts = new Map<string, Uint8Array[]>();
  const progress = { size: 0, open: 0, isDamaged: false };
  const archive = new Unzip((file) => {
    refuseOtherArchives(file.name);
    if (!wanted.includes(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    progress.open++;
    file.ondata = (error, chunk, isLast) => {
      if (error) progress.isDamaged = true;
      else progress.size += chunk.length;
      chunks.push(chunk);
      if (isLast) progress.open--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length && !progress.isDamaged; start += SLICE) {
    archive.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (progress.size > mostBytes) throw tooLarge();
  }
  if (progress.isDamaged || progress.open > 0) throw new Error('The archive is damaged.');
  return new Map([...parts].map(([name, chunks]) => [name, strFromU8(joined(chunks))]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let start = 0;
  for (const chunk of chunks) {
    whole.set(chunk, start);
    start += chunk.length;
  }
  return whole;
}
