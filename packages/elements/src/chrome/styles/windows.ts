import { css } from 'lit';

/** Cards, windows and the settings in them. */
export const windowStyles = css`
  .card,
  dialog {
    position: static;
    place-self: center;
    display: grid;
    gap: 0.9em;
    width: min(100% - 1em, 34em);
    max-height: calc(100% - 1em);
    padding: 1.4em 1em;
    overflow: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--panel);
    color: inherit;
  }
  .card {
    max-width: 22em;
  }
  dialog {
    grid-template: auto minmax(min(5em, 30cqh), 1fr) / 1fr auto;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em 0.3em 0.6em;
    text-align: left;
  }
  dialog h3 {
    padding-left: 0.5em;
    font-size: 1.2em;
  }
  dialog > .steps {
    grid-column: 1 / -1;
    padding: 0.3em 0.4em 0;
    text-align: center;
  }
  .content {
    grid-column: 1 / -1;
    align-self: stretch;
    display: grid;
    gap: 0.8em;
    padding: 0.4em 0.7em;
    overflow: auto;
    border-radius: 0.5em;
    scrollbar-color: var(--line) transparent;
  }
  .content > ul {
    display: grid;
    gap: 0.5em;
    padding-left: 1.1em;
    font-size: 0.94em;
    line-height: 1.4;
  }
  ::marker {
    color: var(--heading);
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3em;
  }
  label {
    position: relative;
    flex: 1 0 auto;
    max-width: 100%;
  }
  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label span {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: max(44px, 2.3em);
    padding: 0 0.5em;
    border: 2px solid var(--line);
    border-radius: 0.7em;
    font-size: 0.9em;
  }
  :checked + span {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-ink);
    font-weight: 700;
  }
`;
