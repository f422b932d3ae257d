import { css } from 'lit';

/** Cards, and sheets, which are cards that stand over something and can be closed. */
export const cardStyles = css`
  .card,
  .sheet {
    border: 1px solid var(--veil);
    border-radius: var(--corner-large);
    background: var(--panel);
    color: var(--ink);
    box-shadow: 0 0.15em 0.6em var(--shadow);
  }
  .card {
    padding: var(--card-padding);
  }

  .sheet {
    width: min(100% - var(--gutter-4), 30em);
    max-width: none;
    max-height: calc(100% - var(--gutter-4));
    padding: 0;
    overflow: auto;
    text-align: start;
  }
  .sheet[open] {
    display: flex;
    flex-direction: column;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--gutter-1) var(--gutter-1) 0 var(--gutter-4);
  }
  .sheet-head :is(h2, h3) {
    font-size: var(--large);
  }
  .sheet-body {
    min-height: 4em;
    padding: var(--gutter-1) var(--gutter-4) var(--gutter-4);
  }
  .sheet::backdrop {
    background: var(--backdrop);
  }
`;
