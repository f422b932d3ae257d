import { css } from 'lit';

/** Purple, pale blue, gold and white. In the dark the purple is the table, and in the light it is the tiles. */
export const palette = css`
  arcade-frame {
    --own-back: radial-gradient(at 50% 55%, #4a10ab, #33047f 55%, #230259) #33047f;
    --own-ink: #99fcff;
    --own-accent: #ffd700;
    --own-on-accent: #230259;
    --own-heading: #ffd700;
    --own-panel: #240360;
    --own-tile: #fff;
    --own-on-tile: #33047f;
    --own-tile-edge: #3fb5cf;

    --tile: var(--game-text, var(--own-tile));
    --on-tile: var(--brand-on-ink, var(--own-on-tile));
    --brand-edge: color-mix(in srgb, var(--game-text) 45%, transparent);
    --tile-edge: var(--brand-edge, var(--own-tile-edge));
    --gold: #ffd700;
    --shade: #0004;
  }
  arcade-frame[data-theme='light'] {
    --own-back: radial-gradient(at 50% 55%, #fff, #e4fdff 55%, #c9f6fb) #e4fdff;
    --own-ink: #33047f;
    --own-heading: #33047f;
    --own-panel: #fff;
    --own-tile: #4a10ab;
    --own-on-tile: #fff;
    --own-tile-edge: #230259;
  }
`;
