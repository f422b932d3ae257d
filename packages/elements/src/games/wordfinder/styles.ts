import { css } from 'lit';

/** The board: how the game stands, the words found, and the buttons. Upright they are stacked, and wide side by side. */
export const styles = css`
  .game {
    --gap: clamp(0.2em, 3.4cqh - 1em, 1em);
    --side: max(44px, min(19.5cqw, 15cqh - 40px));
    --holder: max(32px, min(var(--side) * 0.9, (97cqw - 2px) / var(--letters) - 0.9cqw));
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    min-height: 28em;
    padding: 0 0.4em var(--gap);
  }
  .standing,
  .table {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }
  .standing {
    contain: strict;
    padding-inline: 0.2em;
  }
  .gauges,
  .scores,
  .clock {
    display: flex;
    align-items: center;
    gap: 0.2em 0.5em;
  }
  .gauges {
    flex-wrap: wrap;
    font-family: var(--body);
  }
  .scores {
    flex: 1;
    justify-content: space-around;
  }
  .scores .figure {
    display: grid;
    line-height: 1.1;
  }
  .scores b {
    font: 800 1.4em/1.15 var(--plain);
  }
  .clock {
    gap: 0.3em;
    padding: 0.1em 0.3em;
    border-radius: 0.5em;
    font-size: 1.5em;
  }
  .clock b {
    width: 3.1em;
    text-align: left;
    white-space: nowrap;
  }
  .dial {
    width: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
  }
  .urgent {
    background: var(--bad);
    color: var(--on-chip);
  }
  .ladder p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
  }
  .medal {
    height: 1.5em;
    fill: var(--heading);
  }
  .ladder span {
    margin-left: auto;
    font-size: 0.875em;
  }
  .rank {
    color: var(--heading);
    font: var(--weight, 400) 1.15em/1.1 var(--control);
    letter-spacing: 0.04em;
  }
  .rungs {
    display: flex;
    gap: 0.2em;
  }
  .rungs i {
    flex: 1;
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--heading) var(--share), var(--veil) 0);
    forced-color-adjust: none;
  }
  .table .notices {
    min-height: 1.9em;
    margin-block: 0.1em calc(var(--gap) / -2);
    font-size: 1.1em;
  }
  .prompt {
    font-size: 0.85em;
  }
  .actions {
    width: min(100%, 26em);
    margin-inline: auto;
  }
  .checking {
    flex-wrap: nowrap;
  }
  .checking .main {
    flex: 1;
    min-height: max(48px, min(2.6em, 7cqh));
  }
  .checking .tool {
    width: max(48px, min(3.1em, 7cqh));
    border: 2px solid var(--line);
  }
  .others {
    justify-content: space-evenly;
    gap: 0;
  }
  @container (aspect-ratio > 1.2) {
    .game {
      --gap: clamp(0.3em, 5.5cqh - 1em, 1.1em);
      --side: max(44px, min(13cqw, 20cqh - 30px));
      --holder: max(32px, min(var(--side) * 0.9, 55cqw / var(--letters) - 0.9cqw));
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
      gap: 2cqw;
      min-height: 15em;
      padding-inline: 2cqw;
    }
    .table {
      grid-area: 1 / 1;
      justify-content: center;
    }
    .standing {
      justify-content: center;
    }
    .standing .found {
      flex: 0 1 20em;
    }
  }
`;
