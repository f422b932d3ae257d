import { css } from 'lit';

/** The start screen, the results screen and the review. */
export const screenStyles = css`
  .opening,
  .ending {
    --gap: clamp(0.5em, 7cqh - 32px, 1.4em);
    --side: min(13.5cqw, 10cqh);
    display: grid;
    grid-template-columns: minmax(0, 26em);
    place-content: center;
    gap: var(--gap);
    min-height: 100%;
    padding: 0.2em 0.6em 0.6em;
  }
  .invitation,
  .how {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: calc(var(--gap) * 0.7);
  }
  .logo p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--side) * 0.12);
    margin-bottom: calc(var(--side) * 0.2);
  }
  .logo .tile:nth-child(odd) {
    rotate: -4deg;
  }
  .logo .tile:nth-child(3n) {
    rotate: 5deg;
  }
  .tagline {
    font: var(--weight, 400) 1.15em var(--body);
    text-wrap: balance;
  }
  .aim {
    min-height: 2.5em;
    text-wrap: balance;
  }
  .invitation legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .summary h3 {
    font-size: clamp(1.4em, min(8cqw, 8cqh), 2.3em);
  }
  .summary .total b {
    font-size: clamp(1.7em, 18cqh - 72px, 4em);
  }
  .how > .medal {
    justify-self: center;
    height: clamp(0px, 50cqh - 290px, 5em);
  }
  .long-words {
    display: grid;
    gap: 0.3em;
  }
  .ending .found {
    height: 30cqh;
  }
  .ending .way,
  .long-words[hidden] {
    display: none;
  }
  .long-word {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    font-size: clamp(0.9em, min(3.6cqh, 6.4cqw), 1.5em);
  }
  .long-word b {
    width: 1.45em;
    padding-top: calc(0.18em * var(--drop, 1));
    border-radius: 0.3em;
    background: var(--tile);
    color: var(--on-tile);
    font: var(--weight, 400) 1em/1.3 var(--control);
    text-align: center;
  }
  .long-word.got b {
    background: var(--accent);
    color: var(--on-accent);
  }
  section {
    display: grid;
    gap: 0.4em;
  }
  section .long-word {
    justify-content: start;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .chip {
    min-height: 2.1em;
    padding: 0 0.6em;
    border-radius: 0.5em;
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
    padding: 0.3em 0.6em;
    border-left: 3px solid var(--heading);
  }
  .ranks {
    min-height: 2.8em;
    font-size: 0.94em;
    line-height: 1.4;
  }
  @container (height < 740px) {
    .ending .found {
      display: none;
    }
  }
  @container (aspect-ratio > 1.2) {
    .opening,
    .ending {
      --side: min(6.4cqw, 18cqh);
      grid-template-columns: repeat(2, minmax(0, 24em));
      align-items: center;
      column-gap: 4cqw;
    }
    .how {
      grid-row: span 2;
    }
    .how > .medal {
      height: clamp(0px, 30cqh - 90px, 5em);
    }
  }
`;
