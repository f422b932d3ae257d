import { css } from 'lit';

/** A number with its name, a row of them, and a badge. */
export const figureStyles = css`
  .figure span {
    font-size: var(--small);
    color: var(--soft);
  }
  .counter {
    position: relative;
    display: inline-block;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--gutter-1) var(--gutter-5);
  }
  .figures .figure {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    line-height: 1.1;
    text-align: center;
  }
  .figures .counter {
    font-size: var(--figure-size);
    line-height: 1;
  }
  /* Text then has a plate behind it, which would cover its neighbour. */
  @media (forced-colors: active) {
    .figures .figure,
    .figures .counter {
      line-height: 1.4;
    }
  }

  .badge {
    font-weight: var(--bold);
  }

  .badge::before {
    content: '★';
    content: '★' / '';
    margin-right: var(--gutter-1);
    color: var(--heading);
  }
`;
