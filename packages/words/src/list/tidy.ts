/** Numbering or a bullet, such as `1.`, `(a)`, `3 -` or `•`. */
const MARKER =
  /^\s*(?:#?\(?\d{1,4}(?:[.)\]:]+(?!\d)|\s[-–—]\s)|\(?[a-z]\)|[a-z]\.\s|[•·▪●○◦‣☐✓➢\uf0b7\uf0a7]|[-–—*+]\s|[-*](?=\p{L}))\s*/u;

export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function tidyText(text: string): string {
  return text
    .normalize()
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function tidyWord(text: string): string {
  return withoutMarker(text)
    .replace(/^["“](.*)["”]$|^'(.*)'$/, '$1$2')
    .replace(/ ?[,;:]$/, '')
    .replace(/[‐‑]/g, '-')
    .trim();
}

/** The start of some text, in quotes, for a note. */
export function excerpt(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
