import { settle } from '@orbit-arcade/elements/input';
import type { SweetAlertOptions } from 'sweetalert2';
// The default entry injects a <style>, which a strict Content-Security-Policy forbids.
import Swal from 'sweetalert2/dist/sweetalert2.esm.js';
import 'sweetalert2/dist/sweetalert2.css';
import './styles/popups.css';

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
    customClass: { confirmButton: 'button main' },
    ...(!options.toast && { heightAuto: false, willOpen: settleDialog }),
    ...options,
  });
  signal?.removeEventListener('abort', close);
}

const TOAST = { toast: true, showConfirmButton: false, animation: false };

/** A toast is slow to build, so the one for a game's verdicts is built once, and then hidden or given other words. */
export function toastIn(target: HTMLElement): HTMLElement | null {
  if (!target.contains(Swal.getPopup())) void fire({ ...TOAST, titleText: ' ', target });
  const popup = Swal.getPopup();
  // The game says its verdicts itself, so a screen reader is not told again.
  if (popup) popup.ariaHidden = 'true';
  return popup;
}

/** Shows a word or two, until the function that this returns is called. */
export function flash(title: string, tone: string, target: HTMLElement): () => void {
  const popup = toastIn(target);
  const heading = Swal.getTitle();
  if (!popup || !heading) return () => undefined;

  popup.dataset.tone = tone;
  heading.textContent = title;
  return () => {
    delete popup.dataset.tone;
    heading.textContent = '';
  };
}

/** A toast takes a row of its own, so that it covers nothing. A modal window is above all else, so it has its own row. */
export function toast(titleText: string): SweetAlertOptions {
  const rows = ['dialog[open] .toast-row', '.toast-row'].map((each) =>
    document.querySelector<HTMLElement>(each),
  );
  return { ...TOAST, titleText, target: rows.find(Boolean) ?? 'body', timer: 5000 };
}
