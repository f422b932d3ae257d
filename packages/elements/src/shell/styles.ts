import { css } from 'lit';
import { windowStyles } from './window-styles.js';

/** The box, bar and controls. A game sets `--back`, `--ink`, `--accent` and `--panel` on the frame. */
const boxStyles = css`
  :host {
    display: block;
    height: 100%;
    min-height: 300px;
    position: relative;
    contain: size;
    contain-intrinsic-size: 360px 580px;
    outline: 0;
  }
  /* The host cannot be the container: a height that comes from contain-intrinsic-size counts as zero. */
  .box {
    position: absolute;
    inset: 0;
    container-type: size;
    font-size: medium;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  /* Nothing is inherited from the host's page. "medium" follows the reader's text size, and not the page's. */
  arcade-frame {
    all: initial;
    --accent: var(--game-accent, #ffd700);
    --dark: #150a35;
    --plain: system-ui, sans-serif;
    --title: var(--game-font, ArcadeTitle), var(--plain);
    --control: var(--game-font, ArcadeControl), var(--plain);
    --body: var(--game-font, ArcadeBody), var(--plain);
    display: block;
    position: relative;
    isolation: isolate;
    height: 100%;
    overflow: clip;
    visibility: inherit;
    direction: ltr;
    border-radius: var(--game-radius, 14px);
    background: var(--game-background, var(--back));
    color: var(--game-text, var(--ink));
    font: medium/1.25 var(--plain);
    font-synthesis: none;
    text-align: center;
    touch-action: manipulation;
    color-scheme: dark;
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
  :focus-visible,
  input:focus-visible + span,
  .typing:focus-within {
    outline: 3px solid #fff;
    outline-offset: 2px;
  }
  .tool:focus-visible,
  .content:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -3px;
  }
  button {
    font: inherit;
    color: inherit;
    border: 0;
    padding: 0;
    background: none;
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  :is(.button, .tool)[aria-disabled='true'] {
    opacity: 0.45;
  }
  [data-settling] .button,
  .button[data-settling] {
    animation: arrive 1s;
  }
  [aria-busy='true'] {
    opacity: 0.6;
    cursor: progress;
  }
  h2,
  h3 {
    font: var(--weight, 400) 1.4em/1.1 var(--title);
    color: var(--accent);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding: 2px 0.2em 2px 0.6em;
  }
  h2 {
    flex: 1;
    text-align: left;
    font-size: clamp(0.875em, 10cqw - 1.1em, 1.5em);
  }
  .tool,
  .typing {
    position: relative;
    display: grid;
    place-items: center;
    flex: none;
    width: max(44px, min(2.5em, 8cqmin));
    aspect-ratio: 1;
    border-radius: 0.7em;
  }
  .icon {
    width: 56%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .typing input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-size: 16px;
    opacity: 0;
  }
  .stage {
    overflow: auto;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }
  .button {
    min-width: 44px;
    min-height: max(44px, 2.5em);
    padding: calc(0.25em * var(--drop, 1)) 0.8em 0;
    border: 2px solid #ffffff59;
    border-radius: 0.7em;
    background: var(--panel);
    font: var(--weight, 400) 1em/1 var(--control);
    letter-spacing: 0.04em;
    box-shadow: 0 0.18em #0006;
  }
  .main {
    border-color: transparent;
    background: var(--accent);
    color: var(--dark);
  }
  .starts {
    padding-inline: 1.4em;
  }
  .button:active {
    translate: 0 0.12em;
    box-shadow: none;
  }
  .figure span {
    font-size: 0.875em;
  }
  .figure b {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
  .meaning {
    font: 0.9em/1.35 var(--plain);
  }
  .notice {
    position: absolute;
    grid-area: auto;
    inset: 4px 4px auto;
    width: fit-content;
    margin: auto;
    padding: 0.55em 1em;
    border-radius: 0.7em;
    background: #fff;
    color: var(--dark);
    box-shadow: 0 0.2em 1em #0008;
    pointer-events: none;
    animation: rise 0.15s;
  }
  .notice.good {
    background: var(--accent);
  }
  .unseen:not(:focus) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  button.unseen {
    position: absolute;
    inset: 4px auto auto 4px;
  }
  @keyframes rise {
    from {
      scale: 0.94;
    }
  }
  @keyframes arrive {
    0%,
    60% {
      filter: saturate(0.3);
    }
  }
  @keyframes pop {
    40% {
      scale: 1.3;
    }
  }
`;

/** These come last, to win over the rest. */
const deviceStyles = css`
  @media (pointer: coarse) {
    [data-settling] .button,
    .button[data-settling] {
      pointer-events: none;
    }
  }
  @media (hover: hover) {
    :is(.button, .tool):not([aria-disabled='true']):hover,
    .typing:hover,
    label:hover span {
      box-shadow:
        0 0 0 2px var(--accent),
        inset 0 0 0 2em #ffffff26;
    }
  }
  @media (prefers-reduced-motion) {
    *,
    ::before {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    button:not(.tool),
    .notice {
      border: 2px solid;
    }
    :checked + span {
      border: 5px double Highlight;
    }
  }
`;

export const shellStyles = [boxStyles, windowStyles, deviceStyles];
