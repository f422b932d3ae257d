import { css } from 'lit';

/** The slots that found words land in. The queries here are of the room in `.found`. */
export const slotStyles = css`
  .found {
    flex: 1;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.2em;
    container-type: size;
  }
  .way {
    font-size: var(--small);
    color: var(--soft);
  }
  .way span {
    display: inline-block;
    margin-left: 0.6em;
  }
  .slots {
    --ring-gap: -3px;
    min-height: 0;
    font-weight: var(--bold);
    line-height: 1;
  }
  .ten {
    flex: 0 1 14em;
    display: grid;
    grid-template: repeat(5, minmax(0, 1fr)) / 1fr 1fr;
    grid-auto-flow: column;
    gap: 0.3em;
  }
  .ten .slot {
    display: grid;
    place-items: center;
    border: 1px solid var(--veil);
    border-radius: var(--corner-small);
  }
  .ten .filled {
    background: var(--panel);
  }
  /* A slot takes about twelve square ems, so the letters grow with the root of each slot's share of the room. */
  .puzzle {
    display: flex;
    flex-flow: column wrap;
    gap: 0.2em min(1em, 4cqw);
    padding-bottom: 0.15em;
    overflow: auto;
    font-size: clamp(0.875em, min(125cqmin, 85cqmax) / 3.7 / var(--root-of-slots), 1.3em);
  }
  @supports (align-content: safe center) {
    .puzzle {
      align-content: safe center;
    }
  }
  .puzzle .slot {
    display: flex;
    gap: 1px;
  }
  .puzzle i {
    display: grid;
    place-items: center;
    width: 1.05em;
    height: 1.25em;
    border-radius: var(--game-radius, 0.2em);
    background: var(--veil);
    box-shadow: inset 0 0 0 1px var(--line);
    font-style: normal;
  }
  .begun i {
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  .puzzle .filled i {
    background: var(--tile);
    color: var(--on-tile);
    box-shadow: none;
  }
  .ten .newest {
    border-color: var(--heading);
    box-shadow: inset 0 0 0 1px var(--heading);
  }

  .full .filled,
  .over .puzzle .filled i,
  .puzzle .newest i {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  @container (height < 9em) {
    .ten {
      flex-basis: 6em;
      grid-template: repeat(3, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
      grid-auto-flow: row;
      font-size: 0.875em;
    }
  }
  @container (height < 17em) {
    .puzzle {
      gap: 1px 0.3em;
      font-family: var(--game-font, monospace), var(--text-face);
    }
    .puzzle .slot {
      gap: 0;
    }
    .puzzle i {
      width: clamp(0.64em, 115cqw / var(--root-of-slots) / var(--root-of-slots), 1em);
      height: 1em;
      border-radius: var(--game-radius, 2px);
    }
  }
`;
