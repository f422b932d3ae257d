import { css } from 'lit';

/** The board: how the game stands, the words found, and the buttons. Upright they are stacked, and wide side by side. */
export const styles = css`
  arcade-frame {
    --tile-face: var(--game-font, ArcadeTile), var(--text-face);
    --screen-face: var(--game-font, ArcadeScreen), var(--text-face);
  }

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
  .gauges {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gutter-1) var(--gutter-4);
  }

  .scores {
    --figure-size: var(--larger);
    flex: 1;
    justify-content: space-around;
    column-gap: var(--gutter-2);
  }

  /* Its size is fixed, so that a second going by lays out nothing else. */
  .clock {
    display: grid;
    gap: 0.15em;
    align-content: center;
    width: 3.9em;
    height: 1.75em;
    padding: 0 0.2em;
    border-radius: var(--game-radius, 0.3em);
    font: var(--bold) 1.5em/1 var(--screen-face);
    white-space: nowrap;
    contain: strict;
  }

  .clock b {
    font-weight: inherit;
  }

  .clock .meter {
    height: 0.18em;
  }

  .urgent {
    --heading: var(--on-chip);
    background: var(--bad);
    color: var(--on-chip);
  }

  .meter {
    height: 0.45em;
    overflow: hidden;
    border-radius: var(--corner);
    background: var(--veil);
    forced-color-adjust: none;
  }

  .meter i {
    display: block;
    height: 100%;
    background: var(--heading);
    transform-origin: left;
  }

  .ladder p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--gutter-2);
    margin-bottom: 0.15em;
  }

  .medal {
    height: 1.4em;
    fill: var(--heading);
  }

  .medal svg {
    display: block;
    height: 100%;
  }

  .ladder .soft {
    margin-left: auto;
  }

  .rank {
    color: var(--heading);
  }

  .rungs {
    display: grid;
    grid-auto-flow: column;
    gap: 0.2em;
  }

  .table .notices {
    min-height: 1.9em;
    margin-block: 0.1em calc(var(--gap) / -2);
    font-size: 1.1em;
  }
  .prompt {
    font-size: var(--small);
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
    width: max(48px, min(2.9em, 7cqh));
    height: max(48px, min(2.9em, 7cqh));
    background-color: var(--veil);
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
