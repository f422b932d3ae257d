// Turns a Word document into the text that pasting it would give: a line for each paragraph, and tabs between cells.
import mammoth from 'mammoth';

/** As much of mammoth's model of a document as holds its text. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
}

function textOf({ type, value = '', children = [] }: Element): string {
  if (type === 'tab') return '\t';
  if (type === 'break') return '\n';
  return value + children.map(textOf).join('') + (type === 'paragraph' ? '\n' : '');
}

function linesOf(element: Element): string[] {
  return textOf(element)
    .split('\n')
    .filter((line) => line.trim());
}

/** A row whose cells have as many lines as each other holds a word on each. In any other, a long clue has run over. */
function linesOfRow({ children = [] }: Element): string[] {
  const cells = children.map((cell) => linesOf(cell).map((line) => line.replaceAll('\t', ' ')));
  const [height = 0, otherHeight] = new Set(cells.map(({ length }) => length).filter(Boolean));
  if (otherHeight) return [cells.map((lines) => lines.join(' ')).join('\t')];
  return Array.from({ length: height }, (_, line) => cells.map((lines) => lines[line] ?? '').join('\t'));
}

function linesOfTable({ children = [] }: Element): string[] {
  return children.flatMap(linesOfRow);
}

/** A heading is marked as in Markdown, and Word's own numbering, which is not in the text, by a bullet. */
function linesOfParagraph(paragraph: Element, isBesideTables: boolean): string[] {
  const lines = linesOf(paragraph);
  if (lines.length === 0) return [''];
  const isHeading = isBesideTables || /^(heading|(sub)?title)/i.test(paragraph.styleName ?? '');
  const mark = isHeading ? '## ' : paragraph.numbering ? '• ' : '';
  return lines.map((line) => mark + line);
}

export async function readDocument(bytes: Uint8Array): Promise<string> {
  let body: readonly Element[] = [];
  function takeBody(document: Element): Element {
    body = document.children ?? [];
    return { ...document, children: [] };
  }
  // Its build for Node reads the first of these, and that for browsers the second.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer as ArrayBuffer };
  await mammoth.convertToHtml(input, { transformDocument: takeBody });

  const isTable = ({ type }: Element): boolean => type === 'table';
  const inTables = body.filter(isTable).flatMap(linesOfTable).length;
  const isMostlyTables = inTables > body.filter((element) => !isTable(element)).flatMap(linesOf).length;
  return body
    .flatMap((element) =>
      isTable(element) ? linesOfTable(element) : linesOfParagraph(element, isMostlyTables),
    )
    .join('\n');
}
