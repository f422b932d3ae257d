import { css } from 'lit';

/**
 * The colours that every game shares. A game's own palette gives each `--own-` colour for both themes.
 *
 * A `--brand-` colour is mixed from what the host has set. It has no value when the host has set nothing, so the
 * game's own shows instead. Brand colours are translucent, since a host's background may be a gradient or a picture.
 */
export const sharedPalette = css`
  arcade-frame {
    --back: var(--game-background, var(--own-back));
    --ink: var(--game-text, var(--own-ink));
    --accent: var(--game-accent, var(--own-accent));
    --heading: var(--game-accent, var(--game-text, var(--own-heading)));
    --brand-panel: color-mix(in srgb, var(--game-text) 8%, transparent);
    --panel: var(--brand-panel, var(--own-panel));
    --line: color-mix(in srgb, var(--ink) 38%, transparent);
    --veil: color-mix(in srgb, var(--ink) 12%, transparent);
    --on-accent: var(--own-on-accent);
    --on-ink: var(--own-panel);
    --good: #6dffa8;
    --bad: #ffab9b;
    --on-chip: #150a35;
    --shadow: #0006;
    --party-1: #ffd700;
    --party-2: #38d6f5;
    --party-3: #ff6fc4;
    color-scheme: dark;
  }
  arcade-frame[data-theme='light'] {
    --good: #7be8a6;
    --bad: #ffc2b5;
    --shadow: #1b145026;
    color-scheme: light;
  }
  /* Black or white, whichever is easier to read: they are equal at a lightness of 49.4. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    arcade-frame {
      --brand-on-accent: lch(from var(--game-accent) clamp(0, (49.4 - l) * 10000, 100) 0 0 / 1);
      --brand-on-ink: lch(from var(--game-text) clamp(0, (49.4 - l) * 10000, 100) 0 0 / 1);
      --on-accent: var(--brand-on-accent, var(--own-on-accent));
      --on-ink: var(--brand-on-ink, var(--own-panel));
    }
  }
`;
