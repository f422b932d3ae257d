import { css } from 'lit';

/** Figures, and the start and results screens. */
export const resultsStyles = css`
  .figure span {
    font-size: 0.875em;
  }
  .counter {
    position: relative;
    display: inline-block;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  .counter[data-numbers] {
    clip-path: inset(0);
    -webkit-text-fill-color: transparent;
  }
  .counter[data-numbers]::after {
    content: attr(data-numbers);
    content: attr(data-numbers) / '';
    position: absolute;
    inset: 0 0 auto;
    white-space: pre;
    -webkit-text-fill-color: currentColor;
  }
  .summary {
    display: grid;
    gap: 0.25em;
    overflow-wrap: anywhere;
  }
  .summary h3 {
    font-size: clamp(1.4em, min(7cqw, 7cqh), 2.1em);
  }
  .summary > p {
    font-size: 0.94em;
    text-wrap: balance;
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.9em;
  }
  .total {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .total b {
    font-size: clamp(1.7em, 6cqh, 2.6em);
    font-weight: 800;
  }
  .best {
    padding: 0.15em 0.7em;
    border: 1px solid var(--line);
    border-radius: 1em;
  }
  .badge {
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    width: min(100%, 26em);
    margin-inline: auto;
  }
  .steps .button {
    flex: 1 1 auto;
  }
  .steps .button:not(.main) {
    padding-inline: 0.3em;
    border-color: transparent;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .steps .main {
    flex: 1 1 100%;
  }
  /* The host's first control may stand beside the main step. */
  .steps:has([name='after']) .main,
  slot[name='next']::slotted(*) {
    flex: 3 1 66%;
  }
  [data-watching] .steps .live {
    display: none;
  }
  .meaning {
    font: 0.94em/1.3 var(--plain);
    text-wrap: pretty;
  }
`;
