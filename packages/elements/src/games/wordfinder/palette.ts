import { css } from 'lit';

/** Purple, pale blue, gold and white. In the dark the purple is the table, and in the light it is the tiles. */
export const palette = css`
  arcade-frame {
    --own-back: linear-gradient(#28036a, #3d0a96) #33047f;
    --own-soft: #99fcff;
    --own-accent: var(--gold);
    --own-on-accent: #230259;

    --own-panel: #22035a;
    --medal: #4a10ab;
    --own-tile: #fff;
    --own-on-tile: #33047f;
    --own-tile-edge: #3fb5cf;

    --tile: var(--game-text, var(--own-tile));
    --on-tile: var(--brand-on-ink, var(--own-on-tile));
    --brand-edge: color-mix(in srgb, var(--game-text) 45%, transparent);
    --tile-edge: var(--brand-edge, var(--own-tile-edge));
  }
  arcade-frame[data-theme='light'] {
    --own-back: linear-gradient(#c3f4fb, #eafdff) #d9fafd;
    --own-soft: #4c3387;
    --own-heading: #33047f;
    --own-panel: #fff;
    --own-tile: #4a10ab;
    --own-on-tile: #fff;
    --own-tile-edge: #230259;
  }
`;
