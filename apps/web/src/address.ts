/** An address on this site, wherever it is hosted. Every page's logo or Home link points at its root. */
export function siteUrl(path = ''): string {
  return new URL(path, document.querySelector<HTMLAnchorElement>('a.home')?.href).href;
}
