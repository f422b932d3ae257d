/** An address on this site, wherever it is hosted. Every page's logo or Home link points at its root. */
export function siteUrl(path = ''): string {
  return new URL(path, document.querySelector<HTMLAnchorElement>('a.home')?.href).href;
}

/** Leaves the page. It settles only if the player comes back, so the button that led here stays busy meanwhile. */
export function leaveFor(url: string): Promise<void> {
  location.assign(url);
  return new Promise((back) => addEventListener('pageshow', () => back(), { once: true }));
}
