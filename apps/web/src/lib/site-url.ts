/** An address on this site, wherever it is hosted. Every page names its root. */
export function siteUrl(path = ''): string {
  const root = document.querySelector<HTMLMetaElement>('meta[name="site-root"]')?.content ?? '';
  return new URL(path, new URL(root, location.href)).href;
}

/** Leaves the page. It settles only if the player comes back, so the button that led here stays busy meanwhile. */
export function leaveFor(url: string): Promise<void> {
  location.assign(url);
  return new Promise((back) => addEventListener('pageshow', () => back(), { once: true }));
}

/** The origin of a site's address, or nothing if it is not one. Results go to one named origin, so `*` is not. */
export function originOf(address: string): string {
  try {
    return /^https?:\/\/[^\s*]+$/i.test(address) ? new URL(address).origin : '';
  } catch {
    return '';
  }
}
