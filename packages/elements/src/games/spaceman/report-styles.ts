import { css } from 'lit';

/** The words of a finished game, as chips or as a table, and the frame that prints them. */
export const reportStyles = css`
  .chips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gutter-1);
  }
  .chip {
    --ring-gap: -4px;
    min-height: max(32px, 2em);
    padding: 0 var(--gutter-2);
    border-radius: var(--corner-large);
    background: var(--good);
    color: var(--on-chip);
    font-weight: var(--bold);
  }
  .chip.lost {
    background: var(--bad);
  }

  .words.table {
    --cell-padding: 0.2em var(--gutter-2);
    border: 1px solid var(--veil);
    border-radius: var(--corner);
  }
  td:first-child {
    font-weight: var(--bold);
  }
  td:last-child {
    overflow-wrap: anywhere;
  }
  .grade {
    display: block;
    width: max-content;
    max-width: 9em;
    padding: 0.05em var(--gutter-2);
    border-radius: var(--corner-large);
    background: var(--bad);
    color: var(--on-chip);
    font-size: var(--small);
    line-height: 1.15;
  }
  .grade.known {
    background: var(--good);
  }
  .grade:is(.nearly, .shown) {
    background: var(--nearly);
  }

  iframe {
    position: absolute;
    visibility: hidden;
    width: 0;
    height: 0;
  }
`;
