import { html, type TemplateResult } from 'lit';

/** A ring that empties with the time. `share` runs from 1 to 0. */
export function dial(share: number): TemplateResult {
  return html`<svg class="dial" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="10" opacity=".2" />
    <circle r="10" pathLength="1" stroke-dasharray="${share} 1" transform="rotate(-90)" />
  </svg>`;
}

export function confetti(): TemplateResult {
  const pieces = Array.from(
    { length: 20 },
    (_, piece) => html`<i .style=${`--turn:${piece * 18}deg;--far:${5 + ((piece * 7) % 5)}em`}></i>`,
  );
  return html`<div class="confetti">${pieces}</div>`;
}

/** Notes where the tiles are. The function that it returns slides each one from there to where it now is. */
export function beginTravel(root: ParentNode): () => void {
  const measure = (): [HTMLElement, DOMRect][] =>
    Array.from(root.querySelectorAll<HTMLElement>('[data-tile]'), (face) => [
      face,
      face.getBoundingClientRect(),
    ]);
  const before = new Map(measure().map(([face, box]) => [face.dataset.tile, box]));

  return () => {
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    for (const [face, to] of measure()) {
      const from = before.get(face.dataset.tile);
      if (!to.width || (from?.x === to.x && from.y === to.y)) continue;
      const shift =
        from &&
        `translate(${from.x - to.x + (from.width - to.width) / 2}px,${from.y - to.y + (from.height - to.height) / 2}px)`;
      const transform = from ? `${shift} scale(${from.width / to.width})` : 'scale(.3) rotate(-20deg)';
      face.animate(
        { transform: [transform, 'none'] },
        { duration: 200, easing: 'cubic-bezier(.2,.8,.3,1.1)' },
      );
    }
  };
}
