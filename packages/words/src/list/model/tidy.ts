// What the three steps ask of a piece of text.

/** What programs write between cells. */
export const DELIMITERS = ['\t', ';', ',', '|', '،', '؛', '、'];
export const LETTER = /\p{L}/u;
export const BRACKETS = /\([^()\t\n"]*\)|\[[^[\]\t\n"]*]/g;
/** Such as "Week 3". */
export const PERIOD = /(week|unit|lesson|chapter|semaine|leçon|semana|unidad|woche|lektion|εβδομάδα) ?\d/i;
/** Numbering or a bullet, such as `1.`, `(a)`, `3 -`, `ii.` or `•`. */
const MARKER =
  /^\s*(?:#?\(?\d{1,4}(?:[.)\]:]+(?!\d)|\s[-–—]\s)|\(?\p{L}\)|(?:[a-z]|[ivx]{2,4})\.\s|[ivx]{2,4}\)|(?:- )?\[[ x]?\]|[•·▪●○◦‣☐✓➢\uf0b7\uf0a7]|[-–—*+]\s|o\t|-(?=\p{L}))\s*/u;
/** Marks that cannot be seen, except the two that say how letters join. Those mean nothing at the edge of a word, or in Latin letters. */
const UNSEEN = /(?![\u200c\u200d])\p{Cf}|(?<![^\s\p{sc=Latin}])\u200c|\u200c(?!\p{L})/gu;
/** Longer than any word or clue that is kept. Unicode normalisation is slow on long runs of accents. */
const LONGEST_CELL = 1000;

export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
}

export function isMarked(text: string): boolean {
  return MARKER.test(text);
}

/** A heading or a quotation in Markdown, or a comment. */
export function isMarkdownHeading(text: string): boolean {
  return /^(#{2,6}|# +\D|> )/.test(text);
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function tidyText(text: string): string {
  return text
    .trim()
    .slice(0, LONGEST_CELL)
    .normalize()
    .replace(/[‘’ʼ´]/g, "'")
    .replace(UNSEEN, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The start of some text, in quotes, for a note. */
export function excerpt(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
