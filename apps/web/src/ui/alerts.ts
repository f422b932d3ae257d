// Toasts and dialogs, through sweetalert2. Users' text goes only in `titleText` and `text`, which are not HTML.
import { html } from 'lit';
import type { SweetAlertOptions } from 'sweetalert2';
import { openSheet } from './sheet.js';

export type Popups = typeof import('./popups.js');

let loading: Promise<Popups | undefined> | undefined;
/** sweetalert2 shows one popup at a time, so those that must be read wait their turn. */
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
/** Aborted to drop the alerts that are on show or waiting. */
let current = new AbortController();

export function loadAlerts(): Promise<Popups | undefined> {
  return (loading ??= import('./popups.js').catch(() => undefined));
}

async function show(options: SweetAlertOptions, signal: AbortSignal): Promise<unknown> {
  const popups = await loadAlerts();
  if (signal.aborted) return undefined;
  if (popups) return popups.fire(options, signal);
  return openSheet(options.titleText ?? '', html`<p>${options.text}</p>`, signal).closed;
}

function enqueue(options: SweetAlertOptions): Promise<unknown> {
  const { signal } = current;
  waiting++;
  queue = queue.then(() => show(options, signal)).finally(() => waiting--);
  return queue;
}

/** Drops the alerts about a game that has left the page. */
export function dismissAlerts(): void {
  current.abort();
  current = new AbortController();
}

export function isBusy(): boolean {
  return waiting > 0;
}

export function toast(title: string): void {
  void loadAlerts().then((popups) => enqueue(popups?.toast(title) ?? { titleText: title }));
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
