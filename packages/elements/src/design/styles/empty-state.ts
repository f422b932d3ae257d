import { css } from 'lit';

/** What stands where there is nothing yet. */
export const emptyStateStyles = css`
  .empty-state {
    display: grid;
    justify-items: center;
    gap: var(--gutter-3);
    padding: var(--gutter-5) var(--gutter-4);
    text-align: center;
    text-wrap: balance;
  }
  .empty-state > .icon {
    width: 4em;
    height: 4em;
    padding: var(--gutter-4);
    border-radius: var(--game-radius, 50%);
    background: var(--veil);
    color: var(--heading);
  }
`;
