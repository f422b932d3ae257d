import { css } from 'lit';

/** What exists only while a motion runs. */
export const effectStyles = css`
  .effects {
    position: relative;
    z-index: 5;
    contain: strict;
    pointer-events: none;
  }
  .effects i {
    position: absolute;
    translate: -50% -50%;
  }
  .confetti {
    width: 0.45em;
    height: 0.75em;
    background: currentColor;
    color: var(--gold);
    box-shadow:
      1.4em 1.2em 0 -0.05em,
      -1.1em 1.6em 0 -0.08em;
    opacity: 0;
  }

  .confetti:nth-child(3n) {
    color: var(--sky);
  }

  .confetti:nth-child(3n + 1) {
    color: var(--pink);
  }

  .flyer {
    padding: 0.1em 0.4em;
    border-radius: var(--corner-small);
    background: var(--accent);
    color: var(--on-accent);
    font-style: normal;
    font-weight: var(--bold);
  }

  .counter[data-numbers] {
    clip-path: inset(0);
    -webkit-text-fill-color: transparent;
  }
  .counter[data-numbers]::after {
    content: attr(data-numbers);
    content: attr(data-numbers) / '';
    position: absolute;
    inset: 0 0 auto;
    white-space: pre;
    -webkit-text-fill-color: currentColor;
  }
`;
