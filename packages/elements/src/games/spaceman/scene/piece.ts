import { html, type TemplateResult } from 'lit';

interface Placing {
  /** The point that it turns and grows about, in the drawing's units. */
  readonly pivot?: readonly [x: number, y: number];
  /** Its transform, if the game's state sets that. */
  readonly pose?: string;
}

/**
 * A still drawing in a box that can move. Moving a shape inside an SVG would cost a layout on every frame.
 * Every box covers the whole site, which is 240 units square with the launch pad at 0, 0. So 1% is 2.4 units.
 */
export function piece(
  kind: string,
  drawing: unknown,
  { pivot: [x, y] = [0, 0], pose }: Placing = {},
): TemplateResult {
  const style = `transform-origin:${(x + 120) / 2.4}% ${(y + 224) / 2.4}%;${pose ? `transform:${pose}` : ''}`;
  return html`<div class="piece ${kind}" .style=${style}>
    <svg viewBox="-120 -224 240 240">${drawing}</svg>
  </div>`;
}
