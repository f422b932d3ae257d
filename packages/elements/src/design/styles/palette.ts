import { css } from 'lit';

/**
 * The colour roles of the site and of every game. A game's palette may give any `--own-` colour again.
 *
 * A `--brand-` colour is mixed from what a host has set. It has no value when the host has set nothing, so our own
 * shows instead. Brand colours are translucent, since a host's background may be a gradient or a picture.
 */
export const paletteStyles = css`
  :where(:root, [data-theme]) {
    --own-back: #f5f3fb;
    --own-panel: #fff;
    --own-ink: #1c1646;
    --own-soft: #544e80;
    --own-heading: #4a24c9;
    --own-accent: #5531d9;
    --own-on-accent: #fff;
    --good: #8ce8b2;
    --nearly: #ffe9a3;
    --bad: #ffc7bb;
    --on-chip: #150a35;
    --danger: #b3261e;
    --shadow: #1c16461f;
    --edge: #0003;
    --backdrop: #1c164699;
    --gold: #ffd23f;
    --sky: #4cc9f5;
    --pink: #ff6fc4;
    --white: #fff;

    --brand-panel: color-mix(in srgb, var(--game-text) 8%, transparent);
    --brand-clear: color-mix(in srgb, var(--game-text) 0%, transparent);
    --back: var(--game-background, var(--own-back));
    --panel: var(--brand-panel, var(--own-panel));
    --ink: var(--game-text, var(--own-ink));
    --soft: var(--game-text, var(--own-soft));
    --heading: var(--game-accent, var(--game-text, var(--own-heading)));
    --accent: var(--game-accent, var(--own-accent));
    --on-accent: var(--own-on-accent);
    --on-ink: var(--own-panel);
    --line: color-mix(in srgb, var(--ink) 48%, transparent);
    --veil: color-mix(in srgb, var(--game-text, var(--own-heading)) 10%, transparent);
    color-scheme: light;
  }

  :where([data-theme='dark']) {
    --own-back: #0f0c29;
    --own-panel: #1e1a47;
    --own-ink: #f6f4ff;
    --own-soft: #c3bee8;
    --own-heading: #ffd23f;
    --own-accent: #ffd23f;
    --own-on-accent: #150a35;
    --danger: #ffa494;
    --shadow: #0005;
    --backdrop: #05031ad0;
    --veil: color-mix(in srgb, var(--ink) 13%, transparent);
    color-scheme: dark;
  }

  /* Black or white, whichever is easier to read: they are equal at a lightness of 49.4. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    :where([data-theme]) {
      --brand-on-accent: lch(from var(--game-accent) clamp(0, (49.4 - l) * 10000, 100) 0 0 / 1);
      --brand-on-ink: lch(from var(--game-text) clamp(0, (49.4 - l) * 10000, 100) 0 0 / 1);
      --on-accent: var(--brand-on-accent, var(--own-on-accent));
      --on-ink: var(--brand-on-ink, var(--own-panel));
    }
  }
`;
