import { css } from 'lit';

/** The rack, the holders, and the tiles that go between them. */
export const tileStyles = css`
  .rack {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(var(--side) * 0.14) calc(var(--side) * 0.12);
    width: calc(var(--side) * 4.5);
    max-width: 100%;
    margin: clamp(0.4em, 2cqh, 0.8em) auto 0.3em;
  }
  .tile,
  .holder {
    --ring-gap: 4px;
    position: relative;
    flex: none;
    contain: size;
    border-radius: var(--game-radius, 0.32em);
    background: var(--veil);
  }
  .tile {
    width: var(--side);
    height: var(--side);
    font-size: calc(var(--side) * 0.62);
  }
  .tile[aria-disabled='true'] {
    background: none;
    box-shadow: inset 0 0 0 1px var(--veil);
  }

  .holders {
    display: flex;
    justify-content: center;
    gap: 0.9cqw;
  }
  .holder {
    width: var(--holder);
    height: max(44px, var(--holder));
    border: 2px dashed var(--line);
    font-size: calc(var(--holder) * 0.66);
  }
  .inviting .holder {
    border: 2px solid var(--heading);
  }
  .face {
    position: absolute;
    inset: 0;
    z-index: 1;

    display: grid;
    place-items: center;
    padding-top: calc(0.16em * var(--drop, 1));
    border-radius: var(--game-radius, 0.32em);
    background: var(--tile);
    color: var(--on-tile);
    font: var(--bold) 1em/1 var(--tile-face);
    box-shadow: 0 0.1em var(--tile-edge);
    pointer-events: none;
  }
  .holder .face {
    inset: -2px;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -0.1em var(--edge);
  }
  .picked .face {
    border: 0.13em solid var(--gold);
    translate: 0 -0.14em;
    box-shadow: 0 0 0 2px var(--ink);
  }
  .tile:focus-visible,
  .holder:focus-visible {
    z-index: 2;
  }
  @media (hover: hover) {
    .rack .tile:hover .face {
      translate: 0 -0.06em;
    }
    .holder:hover {
      border-color: var(--ink);
    }
  }
  @media (forced-colors: active) {
    .picked .face {
      border: 6px double Highlight;
    }
  }
  @container (aspect-ratio > 1.2) and (height < 480px) {
    .rack {
      --side: max(44px, 56cqw / var(--letters) / 1.14);
      width: 100%;
    }
  }
`;
