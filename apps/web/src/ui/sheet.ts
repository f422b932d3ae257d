import { sheetHead, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, render, type TemplateResult } from 'lit';
import { controlsText } from './messages/index.js';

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
    html`${sheetHead(html`<h2>${title}</h2>`, controlsText.close, close)}
      <div class="toast-row"></div>
      <div class="sheet-body stack scrolls">${content}</div>`,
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
      <button class="button" @click=${answer(false)}>${controlsText.cancel}</button>
      <button class="button danger" @click=${answer(true)}>${action}</button>
    </div>`;
  const sheet = openSheet(title, content, signal);
  await sheet.closed;
  return agreed;
}

/** Asks with a form. It gives what each of its fields holds, or nothing if the window is closed instead. */
export async function askWithForm(
  title: string,
  fields: TemplateResult,
  action: string,
  warning?: string,
): Promise<string[]> {
  let answers: string[] = [];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    answers = [...sheet.element.querySelectorAll<HTMLInputElement>('input, select')].map(({ value }) =>
      value.trim(),
    );
    sheet.close();
  };
  const content = html`${warning ? html`<p>${warning}</p>` : nothing}
    <form class="row" @submit=${submit}>${fields}<button class="button main">${action}</button></form>`;
  const sheet = openSheet(title, content);
  await sheet.closed;
  return answers;
}

export async function askForText(
  title: string,
  { label, value, longest, action }: { label: string; value: string; longest: number; action: string },
): Promise<string | undefined> {
  const field = html`<label
    >${label}<input required autofocus maxlength=${longest} .value=${value}
  /></label>`;
  return (await askWithForm(title, field, action))[0];
}

/** Nothing is picked at first, so that a hasty press does nothing. */
export async function askToPick(
  title: string,
  { label, choices, action }: { label: string; choices: readonly Choice<string>[]; action: string },
  warning?: string,
): Promise<string | undefined> {
  const options = [['', ''], ...choices].map(
    ([value, name]) => html`<option value=${value}>${name}</option>`,
  );
  const field = html`<label
    >${label}<select required autofocus>
      ${options}
    </select></label
  >`;
  return (await askWithForm(title, field, action, warning))[0];
}
