import { css } from 'lit';

/** The keyboard, and the row above it. */
export const keyStyles = css`
  .tools {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 30em;
    margin: 0 auto var(--gap);
  }
  .lives {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    padding-left: 0.3em;
    font-size: 0.9em;
    text-align: left;
  }
  .lives i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.2em;
    border: 2px solid var(--line);
    border-radius: 50%;
    vertical-align: -0.05em;
  }
  .lives .on {
    border: 0.4em solid var(--heading);
  }
  /* What it costs, as one of the lamps beside it. */
  .hint::after {
    content: ' −●' / '';
    color: var(--heading);
    white-space: nowrap;
  }
  .keys {
    --in-a-row: 9;
    --between: min(0.3em, 0.8cqw);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em var(--between);
  }
  .key {
    width: max(32px, 1.4em, (100% - (var(--in-a-row) - 0.9) * var(--between)) / var(--in-a-row));
    height: clamp(36px, 6.6cqh, 2.4em);
    border-radius: 0.4em;
    background: var(--key);
    color: var(--on-key);
    font-size: 1.15em;
    font-weight: 700;
    box-shadow: 0 0.12em var(--line);
    contain: size layout;
  }
  .many .key {
    width: max(32px, 1.8em);
    height: clamp(32px, 5.6cqh, 2em);
  }
  .key.hit {
    border-radius: 50%;
    background: var(--good);
    color: var(--on-chip);
    box-shadow: none;
  }
  .key.miss {
    background: linear-gradient(135deg, transparent 47%, var(--line) 0 53%, transparent 0);
    color: var(--ink);
    box-shadow: none;
  }
  @media (hover: hover) {
    .key[aria-disabled='false']:hover {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
  @media (forced-colors: active) {
    .key.miss {
      border-style: dotted;
      text-decoration: line-through;
    }
  }
  @container (width < 350px) {
    .keys {
      --between: 2px;
    }
  }
  @container (width >= 350px) and (height > 700px) and (aspect-ratio < 0.6) {
    .keys {
      --in-a-row: 7;
    }
  }
  @container (aspect-ratio > 1.2) {
    .deck .layer:not(.steps) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 9.5em;
      align-items: center;
      gap: 0.8em;
      padding-inline: 1cqw;
    }
    .tools {
      grid-area: 1 / 2;
      flex-wrap: wrap;
      gap: 0.1em 0.4em;
      margin: 0;
    }
    .lives {
      flex-basis: 100%;
      padding: 0;
      font-size: 0.875em;
    }
    .tools .button {
      flex: 1;
    }
    .keys {
      --in-a-row: 13;
    }
    .key {
      height: clamp(36px, 11cqh, 2.3em);
      font-size: clamp(1.15em, 4.4cqh, 1.5em);
    }
  }

  .key-row {
    display: flex;
    justify-content: center;
    gap: var(--between);
    width: 100%;
  }
  .keys .key-row .key {
    flex: 0 1 min(2.6em, 9.2cqw);
    min-width: 0;
  }
  @container (aspect-ratio > 1.2) {
    .keys .key-row .key {
      height: clamp(30px, 8.5cqh, 2em);
    }
  }
`;
