import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { download } from './download.js';
import { controlsText } from './messages/index.js';

/** A code can hold 2,953 bytes, but past this one is too fine for a camera across a room. */
const LONGEST = 1800;

export function qrCode(link: string, label: string, { canSave = true } = {}): TemplateResult {
  if (link.length > LONGEST) {
    return html`<p class="warning">${controlsText.tooLongForQrCode}</p>`;
  }
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="white" d="M0 0h${size}v${size}H0z"/><path d="${path}"/></svg>`;
  return html`<div class="row">
    <svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
      <path d=${path} />
    </svg>
    <button
      class="button"
      ?hidden=${!canSave}
      @click=${() => download('qr-code.svg', new Blob([file], { type: 'image/svg+xml' }))}
    >
      ${controlsText.saveQrCode}
    </button>
  </div>`;
}
