import { css } from 'lit';

export const styles = css`
  .daily-note {
    order: 3;
    flex-basis: 100%;
    padding-block: var(--gutter-1);
  }
  .daily-post {
    display: grid;
    flex-basis: 100%;
    padding-top: var(--gutter-2);
  }
  .daily-post textarea {
    border: 2px solid var(--line);
    border-radius: var(--corner-small);
    background: none;
    color: inherit;
    font: inherit;
    font-size: 16px;
    resize: none;
  }
`;
