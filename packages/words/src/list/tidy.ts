/** Numbering or a bullet, such as `1.`, `(a)`, `3 -`, `ii.` or `•`. */
const MARKER =
  /^\s*(?:#?\(?\d{1,4}(?:[.)\]:]+(?!\d)|\s[-–—]\s)|\(?\p{L}\)|(?:[a-z]|[ivx]{2,4})\.\s|[ivx]{2,4}\)|(?:- )?\[[ x]?\]|[•·▪●○◦‣☐✓➢\uf0b7\uf0a7]|[-–—*+]\s|o\t|-(?=\p{L}))\s*/u;
/** Longer than any word or clue that is kept. Unicode normalisation is slow on long runs of accents. */
const LONGEST_CELL = 1000;

export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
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
    .replace(/(?!\u200d)\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function tidyWord(text: string): string {
  return text
    .replace(/^["“](.*)["”]$|^'(.*)'$/, '$1$2')
    .replace(/\*\*|^\*|\*$| ?[,;:]$|(?<=^[^.]{4,})\.$/g, '')
    .replace(/[‐‑]/g, '-')
    .trim();
}

/** The start of some text, in quotes, for a note. */
export function excerpt(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
