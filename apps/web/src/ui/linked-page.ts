import { nothing, render } from 'lit';
import { link, reopen } from '../lib/current-link.js';
import type { Link } from '../services/links/packing.js';
import { deadEnd } from './error-page.js';
import { focusOn } from './panel.js';

/** Fills the page with what its link asks for, or with why that cannot be opened, whenever the link changes. */
export function showLinked(open: (link: Link) => unknown): void {
  const main = document.querySelector('main') as HTMLElement;

  async function show(): Promise<void> {
    const asked = link.value;
    render(nothing, main);
    const content = await Promise.resolve(asked)
      .then(open)
      .catch((error: unknown) => deadEnd(error, reopen));
    if (asked === link.value) render(content, main);
  }

  // Whatever led to the new link has gone from the page.
  link.subscribe(() => void show().then(() => focusOn(main)));
  void show();
}
