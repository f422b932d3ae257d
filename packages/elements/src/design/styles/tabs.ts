import { css } from 'lit';

/** A row of tabs. */
export const tabsStyles = css`
  .tabs {
    display: flex;
    font-size: clamp(var(--small), 4.2vw, 1em);
    flex-wrap: wrap;
    box-shadow: inset 0 -2px var(--veil);
  }
  .tabs > * {
    --ring-gap: -3px;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--target);
    padding-inline: var(--gutter-1);
    border-radius: var(--corner-small) var(--corner-small) 0 0;
    color: var(--soft);
    font-weight: var(--bold);
  }
  .tabs > [aria-selected='true'] {
    border-block: 3px solid transparent;
    border-bottom-color: var(--heading);
    color: var(--heading);
  }
  @media (hover: hover) {
    .tabs > :hover {
      background: var(--veil);
    }
  }
`;
