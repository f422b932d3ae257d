import { css } from 'lit';

/** The words of a finished game, as chips or as a table, and the frame that prints them. */
export const reportStyles = css`
  /* The list takes the room that it needs from the scene. Past that it scrolls, with a shadow where there is more. */
  .game.reported {
    height: 100%;
    grid-template-rows: minmax(3em, 1fr) minmax(12em, auto) auto;
  }
  .reported .puzzle {
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .words {
    min-height: 0;
    overflow: auto;
  }
  @container (aspect-ratio > 1.2) {
    .game.reported {
      grid-template-rows: auto minmax(12em, 1fr) auto;
    }
    .reported .puzzle {
      padding-bottom: 0.4em;
    }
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
    align-self: center;
    width: min(100%, 30em);
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background:
      linear-gradient(transparent, var(--panel) 40%) bottom / 100% 3em no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 1.2em no-repeat,
      var(--panel);
  }
  th {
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
