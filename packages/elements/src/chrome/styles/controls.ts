import { css } from 'lit';

/** Buttons, in three ranks: `main`, plain and `quiet`. */
export const controlStyles = css`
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
  .button[aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-busy='true'] {
    opacity: 0.6;
    cursor: progress;
  }
  .tool,
  .typing {
    position: relative;
    display: grid;
    place-items: center;
    flex: none;
    width: var(--target);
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
  .button {
    min-width: 44px;
    min-height: var(--target);
    padding: 0.2em 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.7em;
    font: 700 0.9em/1.1 var(--plain);
  }
  .main {
    padding: calc(0.25em * var(--drop, 1)) 1.1em 0;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font: var(--weight, 400) 1.2em/1 var(--control);
    letter-spacing: 0.04em;
    box-shadow: 0 0.16em var(--shadow);
  }
  .quiet {
    padding-inline: 0.5em;
    border-color: transparent;
    font-weight: 600;
  }
  .button:active {
    translate: 0 0.1em;
    box-shadow: none;
  }
  [data-settling] .button,
  .button[data-settling] {
    filter: saturate(0.4);
  }
  @media (pointer: coarse) {
    [data-settling] .button,
    [data-settling] ::slotted(*),
    .button[data-settling] {
      pointer-events: none;
    }
  }
  @media (hover: hover) {
    :is(.button, .tool):not([aria-disabled='true']):hover,
    .typing:hover,
    label:hover span {
      box-shadow: inset 0 0 0 3em var(--veil);
    }
  }
  @media (forced-colors: active) {
    button:not(.tool),
    .notice,
    .badge {
      border: 2px solid;
    }
    :checked + span {
      border: 5px double Highlight;
    }
  }
`;
