// Toasts and dialogs, through sweetalert2. Users' text goes only in `titleText` and `text`, which are not HTML.
import type { SweetAlertOptions } from 'sweetalert2';
import { html } from 'lit';
import { openSheet } from './sheet.js';

type Popups = typeof import('./popups.js');

let loading: Promise<Popups | undefined> | undefined;
/** sweetalert2 shows one popup at a time, so those that must be read wait their turn. */
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

export function loadAlerts(): Promise<Popups | undefined> {
  return (loading ??= import('./popups.js').catch(() => undefined));
}

function enqueue(options: SweetAlertOptions): Promise<unknown> {
  waiting++;
  return (queue = queue.then(async () => {
    const popups = await loadAlerts();
    const text = html`<p>${options.text}</p>`;
    await (popups?.fire(options) ?? openSheet(options.titleText ?? '', text).closed);
    waiting--;
  }));
}

export function alertsDone(): Promise<unknown> {
  return queue;
}

export function isBusy(): boolean {
  return waiting > 0;
}

/** A verdict, which the game has already announced. It replaces whatever is on show. */
export function flash(title: string, tone: string): void {
  const show = (): void =>
    void loadAlerts().then((popups) => isBusy() || popups?.fire(popups.toast(title, tone, 1400, true)));
  // The move is painted first, because a toast is slow to build.
  requestAnimationFrame(() => setTimeout(show));
}

export function toast(title: string): void {
  void loadAlerts().then((popups) =>
    enqueue(popups?.toast(title, 'news', 5000, false) ?? { titleText: title }),
  );
}

export function dialog(title: string, text: string): Promise<unknown> {
  return enqueue({ titleText: title, text });
}

/** A dialog that only its one button closes. */
export function insist(title: string, text: string, action: string): Promise<unknown> {
  return enqueue({
    titleText: title,
    text,
    confirmButtonText: action,
    allowEscapeKey: false,
    allowOutsideClick: false,
  });
}
