import { css } from 'lit';

/** A cream console with a phosphor screen in the dark, and a teal one with a paper screen in the light. */
export const palette = css`
  arcade-frame {
    --own-accent: #5dff9b;
    --own-on-accent: #03100a;
    --own-case: #e8e2d4;
    --own-glass: #03100a;
    --own-phosphor: #5dff9b;
    --own-bezel: #2a2f3d;
    --well: #1a1e2a;

    --case: var(--game-accent, var(--own-case));
    --glass: var(--game-background, var(--own-glass));
    --phosphor: var(--game-text, var(--own-phosphor));
    --bezel: var(--game-text, var(--own-bezel));
    --shine: #ffffff40;
    --shade: #0003;
    --heart: #f0284f;
    --pad-text: #fff;
    --red: #ff5c78;
    --dim-red: #9c1c36;
    --dim-gold: #bd8b00;
    --bright-gold: #ffe95c;
    --green: #47f58a;
    --dim-green: #0f6635;
    --cyan: #45e6ff;
    --dim-cyan: #09617a;
  }
  arcade-frame[data-theme='light'] {
    --own-case: #57c7bb;
    --own-accent: #3fdc8a;
    --own-glass: #f7fcf0;
    --own-phosphor: #10402f;
    --own-bezel: #16343a;
    --well: #16343a;
  }
  /* The screen has colours of its own, which the host's controls on it inherit too. */
  .screen,
  .gauges {
    --ink: var(--phosphor);
    --soft: var(--phosphor);
    --heading: var(--phosphor);
    --on-ink: var(--brand-on-ink, var(--own-glass));
    --line: color-mix(in srgb, var(--phosphor) 55%, transparent);
    --veil: color-mix(in srgb, var(--phosphor) 12%, transparent);
    color: var(--ink);
  }
  .red {
    --glow: var(--red);
    --dim: var(--dim-red);
  }
  .gold {
    --glow: var(--bright-gold);
    --pad-text: var(--on-chip);
    --dim: var(--dim-gold);
  }
  .green {
    --glow: var(--green);
    --dim: var(--dim-green);
  }
  .cyan {
    --glow: var(--cyan);
    --dim: var(--dim-cyan);
  }
`;
