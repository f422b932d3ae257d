import { html, render } from 'lit';
import { icon } from './icons.js';

export interface Sheet {
  readonly close: () => void;
  readonly closed: Promise<unknown>;
}

/** Opens a modal window over the page. */
export function openSheet(title: string, content: unknown): Sheet {
  const sheet = document.body.appendChild(document.createElement('dialog'));
  const close = (): void => sheet.close();
  sheet.className = 'sheet';
  sheet.ariaLabel = title;
  render(
    html`<div class="sheet-head">
        <h2>${title}</h2>
        <button class="tool" aria-label="Close" @click=${close}>${icon('close')}</button>
      </div>
      <div class="stack">${content}</div>`,
    sheet,
  );
  sheet.showModal();
  const closed = new Promise((done) => sheet.addEventListener('close', done)).then(() => sheet.remove());
  return { close, closed };
}

/** Asks before something that cannot be undone. */
export async function confirmFirst(title: string, text: string, action: string): Promise<boolean> {
  let agreed = false;
  const answer = (yes: boolean) => (): void => {
    agreed = yes;
    sheet.close();
  };
  const sheet = openSheet(
    title,
    html`<p>${text}</p>
      <div class="row">
        <button class="button" @click=${answer(false)}>Cancel</button>
        <button class="button danger" @click=${answer(true)}>${action}</button>
      </div>`,
  );
  await sheet.closed;
  return agreed;
}
