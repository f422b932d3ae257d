import { css } from 'lit';

/** A launch by night, and one by day. Under a host's brand the land is drawn in tints of its text. */
export const palette = css`
  arcade-frame {
    --own-back: linear-gradient(#0f0c29, #1d1663) #0f0c29;
    --own-accent: #ffa53d;
    --own-on-accent: #150a35;
    --own-glow: #6a3a9e;
    --own-hills: #2f2573;
    --own-ground: #130e3d;
    --own-steel: #8f8ad6;
    --own-key: #3d3689;
    --own-stars: #fff;
    --clouds: #0000;
    --moon: #fff3c4;
    --sun: #0000;

    --brand-faint: color-mix(in srgb, var(--game-text) 10%, transparent);
    --brand-firm: color-mix(in srgb, var(--game-text) 55%, transparent);
    --glow: var(--brand-faint, var(--own-glow));
    --hills: var(--brand-faint, var(--own-hills));
    --ground: var(--brand-faint, var(--own-ground));
    --steel: var(--brand-firm, var(--own-steel));
    --stars: var(--brand-firm, var(--own-stars));
    --key: var(--brand-faint, var(--own-key));

    --outline: #151040;

    --suit: #dfe6ff;
    --skin: #ffcf9f;
    --hair: #6b3b2a;
    --cheek: #ff9d8a;
    --rose: #ff6b81;
    --trim: #37b7e8;
    --metal: #9aa2c9;
    --pad: #6560b5;
    --warning: #ff5a3c;
    --fire: #ff8a2b;
    --spark: #ffe45c;
    --smoke: #e9e6ff;
    --shade: #15104022;
    --shine: #fff8;
    --pink-world: #f7a8c4;
    --red-world: #f0764a;
    --blue-world: #4f9df7;
    --grey-world: #cfd2e6;
    --leaf: #6fd98b;
  }
  arcade-frame[data-theme='light'] {
    --own-back: linear-gradient(#a8dcff, #e3f4ff) #c9eaff;
    --own-glow: #fff2cf;
    --own-hills: #f3c9a0;
    --own-ground: #fcefdb;
    --own-steel: #5d58ad;
    --own-key: #fff;
    --own-stars: #0000;
    --clouds: #fff;
    --moon: #0000;
    --sun: #ffd23f;
    --smoke: #fff;
  }
`;
