import type { GameHost } from '../input/attributes.js';

/** How a text left the page. After `by-hand`, it has to be shown for the player to copy. */
export type Shared = 'handed-over' | 'copied' | 'by-hand';

/** The host's page, by the name that it gives itself. */
export function linkOf({ shareUrl }: GameHost): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  const named = document.createElement('a');
  named.href = [shareUrl, canonical].find(Boolean) ?? location.href;
  return named.href;
}

/** A frame may be allowed neither way, and a page that is not on HTTPS has neither. */
export async function share(text: string): Promise<Shared> {
  try {
    // eslint-disable-next-line browsers/floor -- a browser that lacks it goes on to the clipboard
    await navigator.share({ text });
    return 'handed-over';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'handed-over';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'by-hand';
  }
}
