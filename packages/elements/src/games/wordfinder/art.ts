import { html, type TemplateResult } from 'lit';

export const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4m-3-3 3 3-3 3M3 17h3q2 0 3.5-2M14 9q1-2 3-2h4m-3-3 3 3-3 3';

/** A rank's badge: a star, with a stripe under it for each step that has been climbed. */
export function medal(step: number): TemplateResult {
  const stripes = Array.from(
    { length: step },
    (_, stripe) => `M2 ${20 + stripe * 5}l10 4 10-4v3l-10 4-10-4z`,
  ).join('');
  return html`<span class="medal"
    ><svg viewBox="0 0 24 ${22 + step * 5}" aria-hidden="true">
      <path d="M12 1l3 7 7 .6-5.4 4.7L18.3 20 12 16.3 5.7 20l1.7-6.7L2 8.6 9 8z${stripes}" /></svg
  ></span>`;
}
