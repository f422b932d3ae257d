import { css } from 'lit';

/** The scales of type, space and corners, and what all parts share. Sizes are in ems, since a game grows with its box. */
export const baseStyles = css`
  :where(:root, [data-theme]) {
    --text-face: var(--game-font, ArcadeText), system-ui, sans-serif;
    --title-face: var(--game-font, ArcadeTitle), var(--text-face);
    --bold: 800;
    --small: max(14px, 0.875em);
    --large: 1.25em;
    --larger: 1.625em;
    --largest: 2.25em;
    --gutter-1: 0.25em;
    --gutter-2: 0.5em;
    --gutter-3: 0.75em;
    --gutter-4: 1em;
    --gutter-5: 1.5em;
    --gutter-6: 2.5em;
    --corner-small: var(--game-radius, 0.45em);
    --corner: var(--game-radius, 0.8em);
    --corner-large: var(--game-radius, 1.25em);
    --target: max(44px, 2.4em);
    --card-padding: var(--gutter-4);
    --cell-padding: var(--gutter-2);
    --figure-size: var(--largest);
    --ring-gap: 2px;

    background: var(--back);
    color: var(--ink);
    font: 500 medium/1.4 var(--text-face);
    font-synthesis: none;
  }

  /* The text face has the letters of these languages only, and a word must not be in two faces. */
  [translate='no'][lang]:not(:lang(en), :lang(de), :lang(es), :lang(fr), :lang(it), :lang(nl), :lang(pt)) {
    font-family: var(--game-font, system-ui), sans-serif;
  }

  * {
    box-sizing: border-box;
  }
  :where(h1, h2, h3, p, ul, ol) {
    margin: 0;
  }
  :where(h1, h2, h3, b, th) {
    font-weight: var(--bold);
  }
  :where(h1, h2, h3) {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(var(--larger), 6vw, var(--largest));
  }
  h2 {
    font-size: var(--large);
  }
  h3 {
    font-size: 1em;
  }
  .display {
    font-family: var(--title-face);
    font-weight: var(--bold);
  }
  .soft {
    font-size: var(--small);
    color: var(--soft);
  }

  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: var(--ring-gap);
  }
  [tabindex='-1']:focus-visible {
    outline: 0;
  }

  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--gutter-3);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gutter-2);
  }

  /*
 * A shadow shows at the bottom and the right while there is more. Covers scroll with the content, and hide it at the end.
 * A brand's panels are translucent and could hide nothing, so they have only the scroll bar.
 */
  .scrolls {
    --cover: transparent, var(--brand-clear, var(--panel)) 50%;
    --shade-of-more: transparent, var(--brand-clear, var(--veil)) 70%, var(--brand-clear, var(--line));
    --ring-gap: -3px;
    min-height: 0;
    overflow: auto;
    scrollbar-color: var(--line) transparent;
    background:
      linear-gradient(var(--cover)) bottom / 100% 3em local,
      linear-gradient(90deg, var(--cover)) right / 3em 100% local,
      linear-gradient(var(--shade-of-more)) bottom / 100% 1em,
      linear-gradient(90deg, var(--shade-of-more)) right / 1em 100%;
    background-repeat: no-repeat;
    background-clip: padding-box;
  }
  .scrolls > * {
    --ring-gap: 2px;
  }

  .unseen:not(:focus) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
