import { css } from 'lit';

/** Buttons in four ranks, `main`, `strong`, plain and `quiet`, and tools, which have only a picture. */
export const buttonStyles = css`
  :where(button) {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }
  button,
  .button {
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }

  .button {
    position: relative;
    display: inline-grid;
    place-items: center;
    align-content: center;
    min-width: 44px;
    min-height: var(--target);
    padding: var(--gutter-1) var(--gutter-4);
    /* Forced colours make it show. */
    border: 1px solid transparent;
    border-radius: var(--corner);
    background: var(--veil);
    color: var(--ink);
    font-weight: var(--bold);
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
  }
  .button small {
    font-size: var(--small);
    font-weight: 500;
  }
  .button.main {
    padding-bottom: calc(var(--gutter-1) + 0.15em);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.125em;
    box-shadow: inset 0 -0.2em var(--edge);
  }
  .button.quiet {
    padding-inline: var(--gutter-2);
    background: none;
    font-size: var(--small);
    text-decoration: underline;
    text-decoration-color: var(--line);
    text-underline-offset: 0.25em;
  }
  .button.slim {
    padding-inline: var(--gutter-3);
    font-size: var(--small);
  }
  .button.strong {
    background-color: var(--ink);
    color: var(--on-ink);
  }

  .button.danger {
    color: var(--danger);
  }
  .button:active {
    translate: 0 0.08em;
  }

  .tool {
    --ring-gap: -3px;
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: var(--corner);
    color: inherit;
  }
  .icon {
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }
  :is(.button, .tool)[aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-busy='true'],
  .button:disabled {
    opacity: 0.6;
    cursor: progress;
  }

  @media (hover: hover) {
    :is(.button, .tool):not([aria-disabled='true']):hover {
      background-image: linear-gradient(var(--veil), var(--veil));
    }
  }

  @media (pointer: coarse) {
    [data-settling] :is(.button, .tool),
    [data-settling] ::slotted(*),
    .button[data-settling] {
      pointer-events: none;
    }
  }
`;
