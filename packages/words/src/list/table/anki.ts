// Anki's "Notes in Plain Text" export begins with lines such as `#separator:tab` and `#guid column:1`.
import type { Row } from '../model/reading.js';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export const ANKI_LINE =
  /^#(separator|html|tags|columns|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/gm;

function settingsOf(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(ANKI_LINE), ([, key = '', value = '']) => [key, value.trim()]));
}

/** The back of a card repeats its front, above a rule. */
const ABOVE_ANSWER = /^[^]*<hr id="?answer"?>/i;

function withoutTags(html: string): string {
  return html
    .replace(ABOVE_ANSWER, '')
    .replace(/<(style|script)>[^<]*<\/\1>/gi, '')
    .replace(/<\/?(br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*]/gi, ' ')
    .replace(/<[^<>]*>|{{c\d+::|(::[^{}:]*)?}}/g, '');
}

export function ankiSeparator(text: string): string | undefined {
  return SEPARATORS.get(settingsOf(text).get('separator')?.toLowerCase() ?? '');
}

/** Empties the columns that Anki adds, and turns its HTML into text. Any other list is left as it is. */
export async function tidyAnkiRows(text: string, rows: readonly Row[]): Promise<readonly Row[]> {
  const settings = settingsOf(text);
  const added = [...settings]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, column]) => Number(column) - 1);
  // Older versions of Anki write no settings.
  const looksLikeHtml = /<br ?\/?>/.test(text) || (text.includes('\t') && /&nbsp;|<\/(div|b)>/.test(text));
  const isHtml = settings.has('html') ? settings.get('html') === 'true' : looksLikeHtml;
  const entities = isHtml ? await import('entities/decode') : undefined;
  const plain = (cell: string): string => entities?.decodeHTML(withoutTags(cell)) ?? cell;
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, column) => (added.includes(column) ? '' : plain(cell))),
  }));
}
