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

  /* Nothing is inherited from the host's page. The host cannot be the container, or it could not take its size from .usual-size. */
  .box {
    all: initial;
    position: absolute;
    inset: 0;
    container-type: size;
    visibility: inherit;
    direction: ltr;
  }

  :host([hidden]),
  [hidden] {
    display: none;
  }

  :where(arcade-frame) {
    display: block;
    position: relative;
    isolation: isolate;
    height: 100%;
    overflow: clip;
    border-radius: var(--game-radius, 14px);
    line-height: 1.25;
    text-align: center;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  arcade-frame > * {
    font-size: max(1em, min(3.1cqh, 3.3cqw));
  }
  arcade-frame[data-plain] {
    --text-face: system-ui, sans-serif;
    --title-face: var(--text-face);
    --tile-face: var(--text-face);
    --screen-face: var(--text-face);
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
  [data-settling] .button,
  .button[data-settling] {
    filter: saturate(0.4);
  }

  [data-input='pointer'] :focus-visible {
    outline: 0;
  }
  [data-input='tab'] .typing:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }
  .typing input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    font-size: 16px;
    /* Nobody sees it blink, and each blink would cost a frame. */
    caret-animation: manual;
    opacity: 0;
  }

  /* A host's picture fills the place of the game's. */
  slot[name='art']::slotted(*) {
    display: block;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .stage {
    contain: strict;
    overflow: auto;
  }
  .row {
    justify-content: center;
  }
  p.unseen {
    contain: strict;
    inset: 0;
  }

  @media (forced-colors: active) {
    .playable,
    .notice {
      border: 2px solid;
    }
  }
`;
