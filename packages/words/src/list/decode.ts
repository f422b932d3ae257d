import { wrongKind } from './reading.js';
import type { ListDetail } from './wording.js';

declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9F. Some versions of Node decode these bytes as control characters. */
const WINDOWS_EXTRAS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 2000);
  const zerosAt = (parity: number): number =>
    head.filter((byte, index) => byte < 6 && index % 2 === parity).length;
  if (Math.max(zerosAt(0), zerosAt(1)) <= head.length / 4) return null;
  return zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be';
}

export function decode(bytes: Uint8Array, notes: ListDetail[]): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
    const line = text.slice(0, text.search(/\P{ASCII}/u)).split(/\r\n?|\n/).length;
    notes.push({ code: 'not-utf-8', values: { line } });
    return text;
  }
}

/** Throws if the text is really a document of another kind. */
export function refuseDocuments(text: string): void {
  if (text.startsWith('%PDF-')) throw wrongKind({ code: 'pdf' });
  if (text.startsWith('{\\rtf')) throw wrongKind({ code: 'rich-text' });
  if (text.startsWith('ÐÏ\x11à')) {
    const isWord = text.includes(Array.from('WordDocument').join('\0'));
    throw wrongKind({ code: isWord ? 'word-document' : 'old-office-file' });
  }
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) throw wrongKind({ code: 'web-page' });
  if (/\0[^\0]/.test(text.slice(0, 4000))) throw wrongKind({ code: 'not-text' });
}
