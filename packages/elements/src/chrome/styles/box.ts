import { css } from 'lit';

/** The box itself, and how it shows focus and what cannot be used. */
export const boxStyles = css`
  :host {
    display: block;
    height: 100%;
    min-height: 300px;
    position: relative;
    contain: layout;
    outline: 0;
  }
  /* The size of a game whose page gives it none. */
  .usual-size {
    width: 360px;
    height: 580px;
    max-width: 100%;
    visibility: hidden;
  }
  /* The host cannot be the container, or it could not take its size from .usual-size. */
  .box {
    position: absolute;
    inset: 0;
    container-type: size;
    font-size: medium;
  }
  :host([hidden]),
  [hidden] {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  /* Nothing is inherited from the host's page. "medium" follows the reader's text size, and not the page's. */
  :where(arcade-frame) {
    all: initial;
    --plain: system-ui, sans-serif;
    --title: var(--game-font, ArcadeTitle), var(--plain);
    --control: var(--game-font, ArcadeControl), var(--plain);
    --body: var(--game-font, ArcadeBody), var(--plain);
    --target: max(44px, 2.4em);
    display: block;
    position: relative;
    isolation: isolate;
    height: 100%;
    overflow: clip;
    visibility: inherit;
    direction: ltr;
    border-radius: var(--game-radius, 14px);
    background: var(--back);
    color: var(--ink);
    font: medium/1.25 var(--plain);
    font-synthesis: none;
    text-align: center;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  arcade-frame > * {
    font-size: max(1em, min(3.1cqh, 3.3cqw));
  }
  arcade-frame[data-plain] {
    --title: var(--plain);
    --control: var(--plain);
    --body: var(--plain);
    --weight: 700;
    --drop: 0;
  }
  [data-waiting] > *,
  [inert],
  [data-watching] .live {
    visibility: hidden;
  }
  [data-watching] .playable {
    pointer-events: none;
  }
  :focus {
    outline: 0;
  }
  arcade-frame:not([data-input='pointer'])
    :is(:focus-visible:not([tabindex='-1']), input:focus-visible + span),
  [data-input='tab'] .typing:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: var(--ring-gap, 2px);
  }
  .tool,
  .content {
    --ring-gap: -3px;
  }
  .content > * {
    --ring-gap: 2px;
  }
  h2,
  h3 {
    font: var(--weight, 400) 1.5em/1.1 var(--title);
    color: var(--heading);
  }
  .stage {
    contain: strict;
    overflow: auto;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }
  .unseen:not(:focus) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  p.unseen {
    contain: strict;
    inset: 0;
  }
  .effects {
    position: relative;
    z-index: 5;
    contain: strict;
    pointer-events: none;
  }
  .effects i {
    position: absolute;
    translate: -50% -50%;
  }
  .confetti {
    width: 0.45em;
    height: 0.75em;
    background: var(--party-1);
    opacity: 0;
  }
  .confetti:nth-child(3n) {
    background: var(--party-2);
  }
  .confetti:nth-child(3n + 1) {
    background: var(--party-3);
  }
  .flyer {
    padding: 0.1em 0.4em;
    border-radius: 0.4em;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 1em var(--plain);
  }
`;
