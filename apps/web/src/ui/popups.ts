import { settle } from '@orbit-arcade/elements/input';
import type { SweetAlertOptions } from 'sweetalert2';
// The default entry injects a <style>, which a strict Content-Security-Policy forbids.
import Swal from 'sweetalert2/dist/sweetalert2.esm.js';
import 'sweetalert2/dist/sweetalert2.css';
import '../styles/popups.css';
import { text } from '../texts/index.js';

/** A dialog comes unasked, so for a moment it ignores the presses that were meant for the game. */
function settleDialog(): void {
  const container = Swal.getContainer();
  if (container) settle(container);
}

export async function fire(options: SweetAlertOptions, signal?: AbortSignal): Promise<void> {
  const close = (): void => Swal.close();
  signal?.addEventListener('abort', close);
  await Swal.fire({
    buttonsStyling: false,
    confirmButtonText: text.controls.ok,
    customClass: { confirmButton: 'button main' },
    ...(!options.toast && { heightAuto: false, willOpen: settleDialog }),
    ...options,
  });
  signal?.removeEventListener('abort', close);
}

export function toast(titleText: string, tone: string, timer: number, isSilent: boolean): SweetAlertOptions {
  return {
    titleText,
    timer,
    toast: true,
    position: 'top',
    // A modal window is above all else in the page, so news that comes while one is open goes inside it.
    target: document.querySelector<HTMLElement>('dialog[open]') ?? 'body',
    showConfirmButton: false,
    animation: false,
    customClass: { popup: tone },
    willOpen: (popup) => (popup.ariaHidden = isSilent ? 'true' : null),
  };
}
