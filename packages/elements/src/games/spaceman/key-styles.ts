import { css } from 'lit';

/** The keyboard, and the row above it. */
export const keyStyles = css`
  .above-keys {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-self: center;
    width: min(100%, 30em);
  }

  .above-keys > * {
    grid-area: 1 / 1;
    display: flex;
    align-items: center;
    gap: var(--gutter-2);
  }

  .above-keys > [hidden] {
    visibility: hidden;
  }

  .onward {
    flex-wrap: wrap;
  }

  .onward .main {
    flex: 1 1 auto;
  }

  .lives {
    flex: 1;
    display: grid;
    gap: 0.2em;
    padding-left: var(--gutter-1);
    font-size: var(--small);
    line-height: 1.1;
    text-align: left;
  }

  .life-lamps {
    display: flex;
    gap: 0.22em;
  }

  .life-lamps i {
    width: 0.9em;
    height: 0.9em;
    border: 2px solid var(--line);
    border-radius: var(--game-radius, 50%);
  }

  .life-lamps .on {
    border-color: var(--heading);
    background: var(--heading);
    forced-color-adjust: none;
  }

  .tools .button {
    padding: 0 var(--gutter-2);
    background-color: var(--key);
    line-height: 1;
    white-space: nowrap;
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.24em 0.7%;
    font-size: var(--large);
    font-weight: var(--bold);
    line-height: clamp(36px, 7cqh, 2.3em);
  }

  .keys[aria-disabled='true'] {
    position: relative;
    opacity: 0.4;
  }

  /* It takes the pointer. Telling each key instead would restyle them all. */
  .keys[aria-disabled='true']::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  /* Nine to a row. What is slow to work out is set once, on the keyboard. */
  .key {
    width: 10.4%;
    min-width: max(32px, 1.3em);
    border-radius: var(--game-radius, 0.4em);
    background: var(--key);
    box-shadow: inset 0 -0.14em var(--edge);
  }

  .example .key {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    min-width: 0;
    font-weight: var(--bold);
  }

  .many {
    line-height: clamp(32px, 5.6cqh, 2em);
  }

  .many .key {
    width: 1.65em;
  }

  .key.hit {
    position: relative;
    background: var(--good);
    color: var(--on-chip);
    box-shadow: none;
  }

  /* A tick, so that colour is not the only sign. */
  .key.hit::after {
    content: '';
    position: absolute;
    top: 0.14em;
    right: 0.2em;
    width: 0.22em;
    height: 0.4em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }

  .example .key::after {
    display: none;
  }

  .key.miss {
    background: var(--veil);
    color: var(--soft);
    font-weight: 500;
    text-decoration: line-through;
    box-shadow: none;
  }

  @media (hover: hover) {
    .key[aria-disabled='false']:hover {
      box-shadow: inset 0 0 0 2px var(--ink);
    }
  }

  @media (forced-colors: active) {
    .key.miss {
      border-style: dotted;
    }
  }
  /* Seven to a row, unless a clue needs the room. */
  @container (height > 540px) and (aspect-ratio < 0.6) {
    .keys:not(.many, .cramped) > .key {
      width: 13.6%;
    }
  }

  @container (aspect-ratio > 1.2) {
    .keypad {
      grid-template-columns: minmax(0, 1fr) 10.5em;
      align-items: center;
      padding-inline: 2cqw;
    }
    .above-keys {
      grid-area: 1 / 2;
    }
    .above-keys > * {
      flex-wrap: wrap;
      place-content: center;
      gap: var(--gutter-1);
    }
    .lives,
    .onward .main {
      flex-basis: 100%;
    }
    .tools .button {
      flex: 1;
    }
    .keys {
      font-size: clamp(1.15em, 4.4cqh, var(--larger));
      line-height: clamp(36px, 11cqh, 2.3em);
    }
    .key {
      width: 7%;
    }
  }

  .key-row {
    display: flex;
    justify-content: center;
    gap: inherit;
    width: 100%;
  }
  .keys .key-row .key {
    flex: 0 1 min(2.6em, 9.2cqw);
    min-width: 0;
  }
  @container (aspect-ratio > 1.2) {
    .key-row {
      line-height: clamp(30px, 8.5cqh, 2em);
    }
  }
`;
