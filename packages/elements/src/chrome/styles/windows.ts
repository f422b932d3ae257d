import { css } from 'lit';

/** What stands in the stage's place: a question, Settings or How to play. */
export const windowStyles = css`
  .prompt-card,
  .sheet {
    position: static;
    place-self: center;
    overflow-wrap: anywhere;
  }
  .prompt-card {
    --card-padding: var(--gutter-5) var(--gutter-4);
    width: min(100% - var(--gutter-4), 22em);
    max-height: calc(100% - var(--gutter-4));
    overflow: auto;
  }
  .prompt-card h3 {
    font-size: var(--larger);
  }
  .sheet > .steps {
    flex: none;
    padding: var(--gutter-2) var(--gutter-4);
    text-align: center;
    overflow-wrap: normal;
  }

  .examples {
    display: grid;
    gap: var(--gutter-3);
    padding: 0;
    list-style: none;
  }
  .examples li {
    display: grid;
    grid-template-columns: 7.8em minmax(0, 1fr);
    align-items: center;
    gap: var(--gutter-3);
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    align-self: stretch;
    gap: var(--gutter-1);
    min-height: 4em;
    padding: var(--gutter-2) var(--gutter-1);
    border-radius: var(--corner);
    background: var(--veil);
  }

  @container (height > 700px) and (aspect-ratio <= 1.2) {
    .examples {
      gap: var(--gutter-4);
    }
    .examples li {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--gutter-2);
    }
    .example {
      min-height: 0;
      padding: var(--gutter-2);
      border-radius: var(--corner-small);
      font-size: var(--larger);
    }
  }

  @container (aspect-ratio > 1.2) {
    .sheet {
      width: min(100% - var(--gutter-4), 44em);
    }
    .sheet-body:has(.choices):not(:has(.examples)) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--gutter-5);
    }
    .examples {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
      align-items: start;
      gap: var(--gutter-4);
    }
    .examples li {
      grid-template: clamp(3em, 14cqh, 4.8em) auto / minmax(0, 1fr);
      gap: var(--gutter-2);
    }
    .example {
      min-height: 0;
      padding-block: 0;
      font-size: var(--large);
    }
  }

  @container (aspect-ratio > 1.2) and (height < 480px) {
    .sheet > .steps {
      padding-bottom: var(--gutter-3);
    }

    .sheet > .steps .main {
      flex-basis: 50%;
    }

    .sheet > .steps::after {
      display: none;
    }
  }
`;
