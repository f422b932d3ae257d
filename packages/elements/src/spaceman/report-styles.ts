import { css } from 'lit';

/** The words of a finished game, as chips or as a table, and the frame that prints them. */
export const styles = css`
  .words {
    max-height: 20cqh;
    overflow: auto;
  }
  .chips {
    --ring-gap: -4px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  .chip {
    min-height: max(32px, 2em);
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--good);
    color: var(--on-chip);
    font-weight: 700;
  }
  .chip.lost {
    background: var(--bad);
  }
  .table {
    justify-self: center;
    width: min(100%, 24em);
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--panel);
  }
  th,
  td:nth-child(2) {
    white-space: nowrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    text-align: left;
  }
  td:last-child {
    overflow-wrap: anywhere;
  }
  td,
  th {
    padding: 0.2em 0.4em;
    border-bottom: 1px solid var(--veil);
  }
  iframe {
    position: absolute;
    visibility: hidden;
    width: 0;
    height: 0;
  }
`;
