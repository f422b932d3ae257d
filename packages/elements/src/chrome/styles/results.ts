import { css } from 'lit';

/** The start and results screens. */
export const resultsStyles = css`
  .opening,
  .ending {
    display: flex;
    flex-direction: column;
    gap: clamp(0.6em, 4cqh - 12px, 1.25em);
    min-height: 0;
  }
  .card:has(> .opening, > .ending) {
    --card-padding: clamp(var(--gutter-3), 4cqh - 8px, var(--gutter-5))
      clamp(var(--gutter-3), 4.4cqw, var(--gutter-5)) var(--gutter-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, 27em);
    min-height: 0;
    max-height: 100%;
    margin-inline: auto;
  }
  .tagline {
    font-size: var(--large);
    font-weight: var(--bold);
    line-height: 1.15;
    text-wrap: balance;
  }

  .summary {
    --figure-size: clamp(var(--larger), 5.6cqh, 2.75em);
    display: grid;
    gap: clamp(var(--gutter-1), 2cqh - 7px, var(--gutter-2));
    overflow-wrap: anywhere;
  }
  .summary h3 {
    font-size: clamp(var(--large), min(7.5cqw, 7cqh), 2em);
    color: var(--heading);
  }
  .summary > p,
  .meaning {
    text-wrap: balance;
  }
  .best .counter {
    color: var(--soft);
  }
  .best.soft {
    max-width: 9em;
  }

  /* On a low screen, a figure's name goes beside it. */
  @container (height < 620px) {
    .summary .figure {
      flex-direction: row;
      align-items: center;
      gap: var(--gutter-2);
    }
  }

  .review {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--gutter-2);
    min-height: 0;
  }

  .review .quiet {
    align-self: center;
    margin-block: calc(-1 * var(--gutter-2));
  }

  .steps {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px var(--gutter-2);
    width: min(100%, 26em);
    margin-inline: auto;
  }
  .steps .main {
    flex: 1 1 100%;
  }
  /* The host's first control may stand beside the main step. */
  .steps:has([name='after']) .main,
  slot[name='next']::slotted(*) {
    flex: 3 1 9em;
    padding-inline: var(--gutter-2);
  }
  /* Quiet steps share one row of their own. A host's can join them by the same order. */
  .steps::after {
    content: '';
    order: 1;
    flex-basis: 100%;
  }

  .steps .quiet {
    order: 2;
    flex: 1 1 auto;
    padding-inline: 0;
  }

  [data-watching] .steps .live {
    display: none;
  }

  @container (aspect-ratio > 1.2) and (height < 620px) {
    .card:has(> .ending.long) {
      width: min(100%, 42em);
    }
    .ending.long {
      display: grid;
      grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
      align-items: center;
      column-gap: var(--gutter-5);
    }
    .ending.long .review {
      max-height: 100%;
    }
    .ending.long .steps {
      grid-column: 1 / -1;
      width: min(100%, 30em);
    }
  }
`;
