import { css } from 'lit';

export const styles = css`
  arcade-frame {
    --screen-face: var(--game-font, ArcadeScreen), var(--text-face);
  }

  .game {
    display: grid;
    min-height: 100%;
    padding: 0 clamp(0.3em, 5cqw - 0.7em, 2em) max(0.4em, 3cqh - 0.7em);
  }
  .console {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.6em;
    padding: clamp(0.4em, 2.6cqmin, 0.9em);
    padding-bottom: 1em;
    border-radius: var(--game-radius, 1.4em 1.4em 2.4em 2.4em);
    background: linear-gradient(160deg, var(--shine), transparent) var(--case);
    box-shadow:
      inset 0 -0.4em var(--shade),
      0 0.3em 0.7em var(--shadow);
  }
  .head {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    gap: 0.5em;
  }
  .screen {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: clamp(0.3em, 2.4cqh - 0.5em, 0.9em);
    min-height: min(10.5em, 28cqh);
    padding: clamp(var(--gutter-2), 4cqh - 14px, var(--gutter-4))
      clamp(var(--gutter-2), 4cqw - 4px, var(--gutter-4));
    border: 0.25em solid var(--bezel);
    border-radius: var(--corner-large);
    background: var(--glass);
  }

  .screen h3 {
    font: var(--bold) clamp(1.3em, min(8cqmin, 5cqmax), 2.5em) / 1.15 var(--screen-face);
  }

  .screen .summary h3 {
    font-size: clamp(1.2em, 7cqmin, 2em);
  }

  .detail {
    display: grid;
    place-items: center;
    min-height: 2.5em;
    text-wrap: balance;
  }

  .reshow {
    align-self: center;
    margin-top: var(--gutter-1);
  }

  .screen .steps {
    width: min(100%, 22em);
  }

  /* It is shown at a good size, or not at all. */
  .face {
    display: none;
    flex: none;
    align-self: center;
    height: clamp(2.6em, 7cqh, 5em);
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :is(.face, .shape, .heart) svg {
    display: block;
    height: 100%;
    margin: auto;
    overflow: visible;
  }

  @container (height > 700px) {
    .face {
      display: block;
    }
  }

  .dots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
  }
  .dots i {
    width: clamp(0.6em, 12em / var(--count), 1.15em);
    aspect-ratio: 1;
    border: 2px solid;
    border-radius: var(--game-radius, 50%);
  }
  .dots .done {
    background: currentColor;
  }
  .dots .missed {
    border-color: var(--heart);
    border-radius: var(--game-radius, 15%);
    background: var(--heart);
    rotate: 45deg;
  }
  .gauges {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.5em;
    padding: 0.25em 0.7em;
    border-radius: var(--corner);
    background: var(--glass);
  }
  .gauges b {
    min-width: 1.2em;
    font-size: 1.25em;
  }
  .hearts {
    display: flex;
  }
  .heart {
    height: clamp(1.4em, 6.5cqmin, 2em);
    fill: var(--heart);
    stroke: var(--heart);
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .heart.out {
    fill: none;
    stroke: var(--line);
    stroke-dasharray: 2.4 1.8;
  }
  .pads {
    --ink: var(--pad-text);
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 0.8em 0.6em;
    padding: 0.6em 0.6em 0.85em;
    border-radius: var(--game-radius, 1.8em);
    background: var(--well);
  }
  .pad {
    position: relative;

    contain: size;
    min-height: 48px;
    border-radius: var(--game-radius, 1.2em);
    background: var(--dim);
    color: var(--pad-text);
    box-shadow:
      0 0.28em color-mix(in srgb, var(--dim) 55%, var(--well)),
      inset 0 0.12em var(--shine);
  }
  .shape {
    position: absolute;
    inset: 25%;
    fill: var(--shade);
    stroke: var(--glow);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .shape svg {
    width: 100%;
  }

  kbd {
    position: absolute;
    inset: 0.5em auto auto 0.8em;
    font: inherit;
    font-weight: var(--bold);
  }

  .pad:active {
    translate: 0 0.2em;
  }

  /* The glow is slow to draw, so it is drawn once and only shown or hidden. */
  .light {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
    background: radial-gradient(var(--white), var(--glow) 75%) var(--glow);
    box-shadow:
      0 0.28em var(--dim),
      0 0 2em 0.4em var(--glow);
    opacity: 0;
    will-change: opacity;
    pointer-events: none;
  }

  .light .shape {
    inset: 17%;
    fill: var(--dim);
    stroke: var(--dim);
  }

  .lit .light {
    opacity: 1;
  }

  .example .pad {
    width: 1.6em;
    height: 1.6em;
    min-height: 0;
    border-radius: var(--corner-small);
    box-shadow: none;
  }

  .example .light {
    opacity: 1;
    background: var(--glow);
    box-shadow: none;
  }

  .example .heart {
    width: 1.6em;
    height: 1.6em;
  }

  .comparison {
    display: flex;
    justify-content: center;
    gap: 0.3em 1.2em;
  }
  .comparison .example {
    all: unset;
    display: grid;
    grid-template-columns: auto auto;
    place-content: end center;
    place-items: center;
    gap: 0.1em 0.3em;
  }
  .comparison small {
    grid-column: 1 / -1;
  }
  .was-right {
    box-shadow: inset 0 0 0 0.35em var(--glow);
  }
  .was-right > .shape {
    fill: var(--glow);
  }
  @media (hover: hover) {
    .pads .pad:hover {
      background-image: linear-gradient(var(--shine), transparent);
    }
  }
  @media (forced-colors: active) {
    .console {
      forced-color-adjust: none;
    }
  }
  @container (aspect-ratio <= 1.2) and (height > 700px) {
    .over .console {
      grid-template-rows: 3fr 2fr;
    }
  }
  @container (aspect-ratio > 1.2) {
    .console {
      grid-template: 1fr / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.9em;
      border-radius: var(--game-radius, 2em);
    }
    .screen {
      padding-inline: 1.5cqw;
      border-radius: var(--game-radius, 1.3em);
    }
    .game:not(.over) .face {
      display: block;
      height: clamp(1.8em, 16cqh - 30px, 6em);
    }
    .screen > :is(p, .dots) {
      font-size: max(1em, min(3.8cqh, 2.2cqw));
    }
  }
  @container (height < 400px) {
    .game .screen:has(.steps) .face {
      display: none;
    }
  }
`;
