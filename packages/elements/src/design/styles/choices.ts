import { css } from 'lit';

/** A few choices side by side, of which one is on. */
export const choicesStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--gutter-1);
    font-weight: var(--bold);
  }
  .choices > div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--corner);
    background: var(--veil);
  }
  .choices label {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    max-width: 100%;
  }
  .choices input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .choices span {
    display: grid;
    place-items: center;
    min-width: 2.4em;
    min-height: var(--target);
    padding-inline: var(--gutter-1);
    border-radius: var(--corner);
    font-size: var(--small);
    font-weight: var(--bold);
    line-height: 1.1;
    text-align: center;
  }
  .choices :checked + span {
    background: var(--ink);
    color: var(--on-ink);
  }
  .choices :focus-visible + span {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .switch {
    display: flex;
    align-items: center;
    gap: var(--gutter-3);
  }

  /* A legend that floats is laid out as any other child is. */
  .switch legend {
    float: left;
    flex: 1;
    padding: 0;
  }

  .switch > div {
    flex: 0 0 7em;
  }

  @media (hover: hover) {
    .choices :hover:not(:checked) + span {
      background: var(--veil);
    }
  }
  @media (forced-colors: active) {
    .choices span {
      border: 1px solid;
    }
    .choices :checked + span {
      border: 5px double Highlight;
    }
  }
`;
