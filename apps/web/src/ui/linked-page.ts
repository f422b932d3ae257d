import { nothing, render } from 'lit';
import { currentLink, reopen } from '../lib/current-link.js';
import type { Link } from '../lib/fragment.js';
import { errorPage } from './error-page.js';
import { focusOn } from './panel.js';

/** Fills the page with what its link asks for, or with why that cannot be opened, whenever the link changes. */
export function showLinked(open: (link: Link) => unknown): void {
  const main = document.querySelector('main') as HTMLElement;

  async function show(): Promise<void> {
    const asked = currentLink.value;
    render(nothing, main);
    const content = await Promise.resolve(asked)
      .then(open)
      .catch((error: unknown) => errorPage(error, reopen));
    if (asked === currentLink.value) render(content, main);
  }

  // Whatever led to the new link has gone from the page.
  currentLink.subscribe(() => void show().then(() => focusOn(main)));
  void show();
}
