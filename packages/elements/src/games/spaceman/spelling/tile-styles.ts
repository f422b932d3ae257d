import { css } from 'lit';

/** Early readers' tiles, and the letters that they are taught. */
export const tileStyles = css`
  .taught,
  .taught[lang] {
    font-family: var(--game-font, ArcadeTaught), var(--text-face);
    font-weight: var(--bold);
  }
  .says.step {
    display: flex;
    align-items: center;
    gap: var(--gutter-2);
    font-size: var(--large);
  }
  .step .icon {
    flex: none;
    width: 1.6em;
    height: 1.6em;
    color: var(--heading);
  }
  .spelled.taught,
  .holders {
    font-size: clamp(1.2em, 0.9 * var(--room) / var(--across), min(3.4em, 13cqh));
    line-height: 1.3;
  }
  .holders {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em;
  }
  /* A word that is being copied stands over its holders. */
  .spelled.taught:has(+ .holders),
  .spelled.taught + .holders {
    font-size: clamp(1.2em, 0.9 * var(--room) / var(--across), max(7cqh, 1.6em));
  }
  .holders b {
    width: 0.95em;
    height: 1.3em;
    border-radius: var(--game-radius, calc(var(--corner-small) / 3));
    background: var(--key);
    white-space: pre;
  }
  .holders b:empty {
    outline: 2px dashed var(--line);
    outline-offset: -2px;
    background: none;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    justify-self: center;
    gap: 0.2em;
    max-width: calc((var(--tiles) + 1.2) / 2 * 1.8em);
    font-size: clamp(28px, min(105cqw / (var(--tiles) + 1), 7cqh), 2.6em);
  }
  .tiles .key {
    width: 1.6em;
    height: 1.6em;
    border-radius: var(--game-radius, calc(var(--corner) / 2));
    padding-bottom: 0.2em;
    line-height: 1;
  }
  .tiles .key[aria-disabled='true'] {
    opacity: 0.2;
  }
  .tile-tools {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gutter-3);
    font-size: var(--large);
  }
  .tile-tools .tool {
    background-color: var(--key);
  }
  .button.big {
    flex: 0 1 6em;
    height: clamp(56px, 11cqh, 3.2em);
  }
  .big .icon {
    width: 2em;
    height: 2em;
    stroke-width: 3;
  }
  .big.not-yet {
    opacity: 0.45;
  }
  @container (aspect-ratio > 1.2) {
    .tiles {
      max-width: none;
      font-size: clamp(28px, min(40cqw / var(--tiles), 12cqh), 2.6em);
    }
    .tile-tools {
      flex-wrap: wrap;
      gap: var(--gutter-2);
    }
    .button.big {
      flex-basis: 100%;
      order: 1;
    }
    .spelled.taught,
    .holders {
      font-size: clamp(1.2em, 0.9 * var(--room) / var(--across), 17cqh);
    }
  }
`;
