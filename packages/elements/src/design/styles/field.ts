import { css } from 'lit';

/** Fields, each inside its label. */
export const fieldStyles = css`
  :where(label) {
    display: grid;
    gap: var(--gutter-1);
    font-weight: var(--bold);
  }
  :where(
    input:not([type]),
    [type='password'],
    [type='number'],
    [type='date'],
    [type='color'],
    select,
    textarea
  ) {
    width: 100%;
    min-height: var(--target);
    padding: var(--gutter-2) var(--gutter-3);
    border: 1px solid var(--line);
    border-radius: var(--corner);
    background: var(--panel);
    color: var(--ink);
    font: inherit;
    font-weight: 500;
    touch-action: manipulation;
  }
  @media not (forced-colors: active) {
    :where(select) {
      appearance: none;
      padding-right: 2.2em;
      text-overflow: ellipsis;
      background:
        linear-gradient(45deg, transparent 50%, currentColor 0) right 1.2em center / 0.35em 0.35em no-repeat,
        linear-gradient(-45deg, transparent 50%, currentColor 0) right 0.87em center / 0.35em 0.35em no-repeat
          var(--panel);
    }
  }

  ::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  textarea {
    resize: vertical;
  }
  :where([type='checkbox'], [type='radio']) {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
  .tick {
    display: flex;
    align-items: center;
    gap: var(--gutter-3);
    min-height: var(--target);
    font-weight: 500;
    cursor: pointer;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    align-items: end;
    gap: var(--gutter-3);
  }
`;
