import { css } from 'lit';

/** The start screen, the results screen and the review. */
export const screenStyles = css`
  .resting {
    --gap: clamp(var(--gutter-1), 7cqh - 32px, var(--gutter-5));
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
    min-height: 100%;
    padding: 0 var(--gutter-2) var(--gutter-2);
  }

  slot[name='art']::slotted(*) {
    max-height: clamp(26cqh, 24cqw, 50cqh);
  }
  .logo {
    --side: min(13.5cqw, 10cqh);
    --holder: calc(var(--side) * 1.15);
    display: grid;
    gap: calc(var(--side) * 0.5);
  }
  .logo p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--side) * 0.12);
  }
  .logo .tile {
    background: none;
  }
  .logo .tile:nth-child(odd) {
    rotate: -4deg;
  }
  .logo .tile:nth-child(3n) {
    rotate: 5deg;
  }
  .logo .holder {
    height: var(--holder);
  }
  .example :is(.tile, .holder) {
    width: 1.35em;
    height: 1.35em;
    font-size: 1em;
  }
  /* It says "Loading" at first, and must move nothing when it takes two lines. */
  .aim {
    min-height: 2lh;
  }

  .opening .aim {
    margin-top: var(--gutter-1);
    color: var(--soft);
    text-wrap: balance;
  }

  /* It has whatever room the card leaves, and gives way if that is too little. */
  .trophy {
    display: grid;
    align-self: stretch;
    container-type: size;
  }
  .trophy slot[name='art']::slotted(*) {
    max-height: 100cqh;
  }
  .trophy .medal {
    place-self: center;
    width: min(86cqmin, 10em);
    height: min(86cqmin, 10em);
    padding: min(18cqmin, 2.1em);
    border-radius: var(--game-radius, 50%);
    background: var(--medal);
    box-shadow: inset 0 0 0 min(5cqmin, 0.6em) var(--gold);
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 0.6;
    stroke-linejoin: round;
  }

  .trophy svg {
    width: 100%;
    overflow: visible;
  }
  .trophy .way {
    display: none;
  }
  @container (height < 4em) {
    .trophy > * {
      display: none;
    }
  }
  @container (height < 12em) {
    .trophy .found {
      display: none;
    }
  }

  .long-words {
    display: grid;
    gap: var(--gutter-1);
    margin-top: var(--gutter-1);
  }
  .long-word {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    font-size: clamp(0.9em, min(3cqh, 6cqw), var(--large));
  }
  .long-word b {
    width: 1.45em;
    padding-top: calc(0.18em * var(--drop, 1));
    border-radius: var(--game-radius, 0.3em);
    background: var(--tile);
    color: var(--on-tile);
    font: var(--bold) 1em/1.3 var(--tile-face);
    text-align: center;
  }
  .long-word.got b {
    background: var(--accent);
    color: var(--on-accent);
  }

  section {
    display: grid;
    gap: var(--gutter-2);
  }
  section .long-word {
    justify-content: start;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gutter-1);
  }
  .chip {
    min-height: 2.1em;
    padding: 0 var(--gutter-3);
    border-radius: var(--corner-large);
    background: var(--veil);
  }
  span.chip {
    line-height: 2.1;
  }
  button.chip:hover,
  .chip:has(+ .meaning) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .meaning {
    width: 100%;
    padding: var(--gutter-1) var(--gutter-2);
    border-left: 3px solid var(--heading);
  }

  @container (aspect-ratio > 1.2) {
    .resting {
      grid-template: minmax(0, 1fr) / 44cqw minmax(0, 1fr);
      padding-right: 3cqw;
    }
    .logo {
      --side: min(5.8cqw, 18cqh);
    }
  }

  @container (aspect-ratio > 1.2) and (height < 620px) {
    .resting.over {
      grid-template-columns: 24cqw minmax(0, 1fr);
    }
    .over .found {
      display: none;
    }
  }
`;
