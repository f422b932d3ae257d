import { html, nothing, type TemplateResult } from 'lit';
import { AppError, canRetry, messageOf } from '../lib/errors.js';
import { errorsText } from '../lib/messages/index.js';
import { siteUrl } from '../lib/site-url.js';
import { controlsText } from './messages/index.js';

let hasRetried = false;

/** A browser remembers a script that arrived damaged until the page is loaded again, so the second try does that. */
export function retryOrReload(retry: () => void): void {
  if (hasRetried && navigator.onLine) location.reload();
  else retry();
  hasRetried = true;
}

/** Says why a link cannot be opened, with a way home and, if that could help, a way to try again. */
export function errorPage(error: unknown, retry: () => void): TemplateResult {
  const isRetryable = canRetry(error);
  // An error that nothing expected is a script that did not load, and a browser remembers those too.
  const again = (): void => (error instanceof AppError ? retryOrReload(retry) : location.reload());
  const onLine = (): unknown => document.querySelector('.error-page[role=alert]') && retry();
  if (isRetryable) addEventListener('online', onLine, { once: true });
  return html`<div class="error-page stack" role="alert">
    <h2>${isRetryable ? errorsText.notLoaded : errorsText.cannotOpen}</h2>
    <p>${messageOf(error)}</p>
    ${isRetryable ? html`<button class="button main" @click=${again}>${controlsText.tryAgain}</button>` : nothing}
    <a class="button ${isRetryable ? '' : 'main'}" href=${siteUrl()}>${errorsText.goHome}</a>
  </div>`;
}
