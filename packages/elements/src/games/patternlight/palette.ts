import { css } from 'lit';

/** A cream console with a phosphor screen in the dark, and a teal one with a paper screen in the light. */
export const palette = css`
  arcade-frame {
    --own-back: radial-gradient(at 50% 45%, #1c3550, #0a1424 75%) #0a1424;
    --own-ink: #eef6ff;
    --own-accent: #5dff9b;
    --own-on-accent: #03100a;
    --own-heading: #ffd700;
    --own-panel: #1d2f4a;
    --own-case: #e8e2d4;
    --glass: #03100a;
    --phosphor: #5dff9b;
    --bezel: #2a2f3d;
    --well: #1a1e2a;

    --case: var(--game-accent, var(--own-case));
    --shine: #ffffff40;
    --shade: #0003;
    --heart: #f0284f;
    --pad-text: #fff;
    --red: #ff5c78;
    --dim-red: #9c1c36;
    --gold: #ffdb2e;
    --dim-gold: #7a5900;
    --green: #47f58a;
    --dim-green: #0f6635;
    --cyan: #45e6ff;
    --dim-cyan: #09617a;
  }
  arcade-frame[data-theme='light'] {
    --own-back: radial-gradient(at 50% 45%, #fffdf5, #f3ead2 75%) #f3ead2;
    --own-ink: #14283c;
    --own-accent: #0b5f57;
    --own-on-accent: #fff;
    --own-heading: #0b5f57;
    --own-panel: #fff;
    --own-case: #5cc4b8;
    --glass: #eef5df;
    --phosphor: #12382b;
    --bezel: #1f5a55;
    --well: #16343a;
  }
  /* The screen has colours of its own, which the host's controls on it inherit too. */
  .screen,
  .gauges {
    --ink: var(--phosphor);
    --heading: var(--phosphor);
    --on-ink: var(--glass);
    --line: color-mix(in srgb, var(--phosphor) 55%, transparent);
    --veil: color-mix(in srgb, var(--phosphor) 12%, transparent);
    color: var(--ink);
  }
  .red {
    --glow: var(--red);
    --dim: var(--dim-red);
  }
  .gold {
    --glow: var(--gold);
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
