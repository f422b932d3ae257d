import { css } from 'lit';
import { fieldStyles } from '../../../design/styles/field.js';
import { tileStyles } from './tile-styles.js';

export const styles = css`
  ${fieldStyles}
  ${tileStyles}

  .says.spelling {
    font-size: clamp(0.95em, 4.6cqw, 1.15em);
    line-height: 1.25;
    text-wrap: balance;
  }
  .spelled {
    font-size: clamp(1.2em, 1.5 * var(--room) / var(--across), var(--letter));
    font-weight: var(--bold);
    letter-spacing: 0.04em;
    color: var(--heading);
    overflow-wrap: anywhere;
  }

  .writing {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 0.2em;
    width: min(100%, 24em);
  }
  .attempt {
    flex: 1;
    min-width: 0;
    height: max(44px, 1.7em);
    min-height: 0;
    padding-block: 0;
    border-width: 2px;
    font-size: clamp(1.15em, 5.5cqw, var(--larger));
    font-weight: var(--bold);
    letter-spacing: 0.04em;
  }

  .written {
    width: 4em;
    padding-inline: var(--gutter-1);
    border: 1px solid var(--line);
    border-radius: var(--corner-small);
    background: var(--panel);
    text-align: left;
  }

  .example .marks {
    font-size: 1em;
  }

  .attempt::placeholder {
    font-size: 0.75em;
    font-weight: 500;
    letter-spacing: 0;
    text-transform: none;
  }

  .attempt.small {
    text-transform: lowercase;
  }
  .shift .icon {
    display: block;
    margin: auto;
  }
  .shift[aria-pressed='true'] .icon {
    fill: currentColor;
  }
  .voices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--gutter-2);
  }

  .voices label {
    flex: 1 1 10em;
  }

  .writing .main {
    padding-inline: var(--gutter-3);
  }
  .help {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1.2em;
    margin-bottom: var(--gutter-1);
  }
  .marks,
  .hinted {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.12em;
    font-size: clamp(1.5em, 6cqh, var(--largest));
    white-space: pre;
  }
  .marks b,
  .hinted b {
    min-width: 0.6em;
    min-height: 1.25em;
    border-radius: var(--game-radius, 0.2em);
  }
  .hinted b {
    min-width: 0.8em;
    border-bottom: 0.1em solid var(--heading);
    border-radius: 0;
  }
  .marks :is(.wrong, .extra, .swapped) {
    padding-inline: 0.15em;
    background: var(--bad);
    color: var(--on-chip);
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-thickness: 0.06em;
  }
  .marks .extra {
    text-decoration: line-through;
  }
  .marks .missing {
    width: 0.8em;
    border: 2px dashed var(--ink);
  }
  .of-test {
    justify-content: space-between;
  }
  .of-test .button {
    min-width: 6em;
  }
  .of-test .waits {
    margin-left: auto;
  }
  .spelling-keys {
    display: contents;
  }
  .spelling-keys[inert] > * {
    visibility: hidden;
  }
  .cover {
    position: absolute;
    top: 0.5em;
    left: 50%;
    width: min(100%, 12em);
    transform: translateX(-50%);
  }
  .spelling-keys .keys {
    line-height: clamp(34px, 6cqh, 2.2em);
  }

  .spelling-keys .key {
    width: 10.4%;
  }

  .spelling-keys .keys .key.space {
    width: 5em;
    flex-basis: 5em;
    font-size: var(--small);
  }
  /* On a small phone the rocket gives up its room to the marks and the hint. */
  @container (height < 600px) and (aspect-ratio <= 1.2) {
    .game:has(.help) {
      --gap: 0.2em;
      grid-template-rows: minmax(1.8em, 1fr) auto auto;
    }
    .help:has(.marks + .hinted) > *,
    .clue.long + .help > * {
      font-size: 1.2em;
    }
  }
  @container (aspect-ratio > 1.2) {
    .spelling-keys .keys {
      line-height: clamp(32px, 10cqh, 2.2em);
    }

    .spelling-keys .key {
      width: 6.45%;
    }

    .spelling-keys .many .key {
      width: 6%;
    }
  }
`;
