import { html, render } from 'lit';
import { text } from '../texts/index.js';
import { icon } from './icons.js';

export interface Sheet {
  readonly element: HTMLDialogElement;
  readonly close: () => void;
  readonly closed: Promise<unknown>;
}

/** Opens a modal window over the page. It closes when `signal` is aborted. */
export function openSheet(title: string, content: unknown, signal?: AbortSignal): Sheet {
  const element = document.body.appendChild(document.createElement('dialog'));
  const close = (): void => element.close();
  element.className = 'sheet';
  element.ariaLabel = title;
  render(
    html`<div class="sheet-head">
        <h2>${title}</h2>
        <button class="tool" aria-label=${text.controls.close} @click=${close}>${icon('close')}</button>
      </div>
      <div class="news-row"></div>
      <div class="stack">${content}</div>`,
    element,
  );
  element.showModal();
  const closed = new Promise((done) => element.addEventListener('close', done)).then(() => element.remove());
  if (signal?.aborted) close();
  signal?.addEventListener('abort', close);
  return { element, close, closed };
}

/** Asks before something that cannot be undone. The answer is no if `signal` is aborted first. */
export async function confirmFirst(
  title: string,
  warning: string,
  action: string,
  signal?: AbortSignal,
): Promise<boolean> {
  let agreed = false;
  const answer = (yes: boolean) => (): void => {
    agreed = yes;
    sheet.close();
  };
  const content = html`<p>${warning}</p>
    <div class="row">
      <button class="button" @click=${answer(false)}>${text.controls.cancel}</button>
      <button class="button danger" @click=${answer(true)}>${action}</button>
    </div>`;
  const sheet = openSheet(title, content, signal);
  await sheet.closed;
  return agreed;
}
