// Anki's "Notes in Plain Text" export begins with lines such as `#separator:tab` and `#guid column:1`.
import type { Row } from './reading.js';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    szlig: 'ß',
    oelig: 'œ',
    rsquo: "'",
    acute: '\u0301',
    grave: '\u0300',
    circ: '\u0302',
    uml: '\u0308',
    tilde: '\u0303',
    cedil: '\u0327',
    ring: '\u030a',
  }),
);

export interface AnkiHeader {
  readonly separator: string | undefined;
  /** Drops the columns that Anki adds, and turns its HTML into text. */
  readonly tidy: (row: Row) => Row;
}

export const ANKI_LINE =
  /^#(separator|html|tags|columns|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/gm;

function textOf(html: string): string {
  return html
    .replace(/<\/?(br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*]/gi, ' ')
    .replace(/<[^<>]*>|{{c\d+::|(::[^{}:]*)?}}/g, '')
    .replace(
      /&([a-z])(acute|grave|circ|uml|tilde|cedil|ring);/gi,
      (_, letter: string, accent: string) => letter + (ENTITIES.get(accent) ?? ''),
    )
    .replace(/&(#x[\da-f]{1,5}|#\d{1,6}|\w+);/gi, (entity, name: string) =>
      name.startsWith('#')
        ? String.fromCodePoint(Number(`0${name.slice(1)}`))
        : (ENTITIES.get(name) ?? entity),
    );
}

export function readAnkiHeader(text: string): AnkiHeader {
  const settings = new Map(
    Array.from(text.matchAll(ANKI_LINE), ([, key = '', value = '']) => [key, value.trim()]),
  );
  const added = [...settings]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, column]) => Number(column) - 1);
  const plain =
    settings.get('html') === 'true' ||
    (!settings.has('html') && text.includes('\t') && /&nbsp;|<br>|<\/(div|b)>/.test(text))
      ? textOf
      : String;
  return {
    separator: SEPARATORS.get(settings.get('separator')?.toLowerCase() ?? ''),
    tidy: ({ line, cells }) => ({
      line,
      cells: cells.filter((_, column) => !added.includes(column)).map((cell) => plain(cell)),
    }),
  };
}
