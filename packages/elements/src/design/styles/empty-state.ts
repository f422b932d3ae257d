import { css } from 'lit';

/** What stands where there is nothing yet. */
export const emptyStateStyles = css`
  .empty-state {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-4);
    text-align: center;
    text-wrap: balance;
  }
  .empty-state > .icon {
    width: 4em;
    height: 4em;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--veil);
    color: var(--heading);
  }
`;
