import { html, nothing, type TemplateResult } from 'lit';
import { mayPass, messageOf, Problem } from '../lib/errors.js';
import { siteUrl } from '../lib/site-url.js';
import { text } from '../texts/index.js';

let hasRetried = false;

/** A browser remembers a script that arrived damaged until the page is loaded again, so the second try does that. */
export function retryOrReload(retry: () => void): void {
  if (hasRetried && navigator.onLine) location.reload();
  else retry();
  hasRetried = true;
}

/** Says why a link cannot be opened, with a way home and, if that could help, a way to try again. */
export function deadEnd(error: unknown, retry: () => void): TemplateResult {
  const canRetry = mayPass(error);
  // An error that nothing expected is a script that did not load, and a browser remembers those too.
  const again = (): void => (error instanceof Problem ? retryOrReload(retry) : location.reload());
  const onLine = (): unknown => document.querySelector('.dead-end[role=alert]') && retry();
  if (canRetry) addEventListener('online', onLine, { once: true });
  return html`<div class="dead-end stack" role="alert">
    <h2>${canRetry ? text.problems.notLoaded : text.problems.deadEnd}</h2>
    <p>${messageOf(error)}</p>
    ${canRetry ? html`<button class="button main" @click=${again}>${text.controls.tryAgain}</button>` : nothing}
    <a class="button ${canRetry ? '' : 'main'}" href=${siteUrl()}>${text.problems.goHome}</a>
  </div>`;
}
