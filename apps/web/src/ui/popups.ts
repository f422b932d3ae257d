import type { SweetAlertOptions } from 'sweetalert2';
// The default entry injects a <style>, which a strict Content-Security-Policy forbids.
import Swal from 'sweetalert2/dist/sweetalert2.esm.js';
import 'sweetalert2/dist/sweetalert2.css';
import '../styles/popups.css';

export function fire(options: SweetAlertOptions): Promise<unknown> {
  return Swal.fire({
    buttonsStyling: false,
    customClass: { confirmButton: 'button main' },
    ...(!options.toast && { heightAuto: false }),
    ...options,
  });
}

export function toast(titleText: string, tone: string, timer: number, isSilent: boolean): SweetAlertOptions {
  return {
    titleText,
    timer,
    toast: true,
    position: 'top',
    showConfirmButton: false,
    animation: false,
    customClass: { popup: tone },
    willOpen: (popup) => (popup.ariaHidden = isSilent ? 'true' : null),
  };
}
