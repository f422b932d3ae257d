import { html, render } from 'lit';
import { siteUrl } from '../address.js';
import { messageOf } from './panel.js';

/** Replaces the page's content with why it cannot be opened, and a way home. */
export function showDeadEnd(error: unknown): void {
  const box = Object.assign(document.createElement('div'), { className: 'dead-end stack', role: 'alert' });
  render(
    html`<h1>This link cannot be opened</h1>
      <p>${messageOf(error)}</p>
      <a class="button main" href=${siteUrl()}>Go to the arcade</a>`,
    box,
  );
  document.querySelector('main')?.replaceChildren(box);
}
