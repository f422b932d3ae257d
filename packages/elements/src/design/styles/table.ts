import { css } from 'lit';

/** A table. Its `marked` row stands out. */
export const tableStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: start;
  }
  caption {
    padding-bottom: var(--gutter-1);
    font-weight: var(--bold);
    text-align: start;
  }
  th,
  td {
    padding: var(--cell-padding);
    text-align: inherit;
  }
  thead th {
    font-size: var(--small);
    color: var(--soft);
  }
  tbody tr {
    border-top: 1px solid var(--veil);
  }
  tbody th {
    font-weight: inherit;
  }
  .marked {
    background: var(--veil);
  }
`;
