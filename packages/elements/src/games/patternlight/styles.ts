import { css } from 'lit';

export const styles = css`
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
    border-radius: 1.4em 1.4em 2.4em 2.4em;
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: clamp(0.3em, 2.4cqh - 0.5em, 0.9em);
    min-height: min(10.5em, 28cqh);
    padding: 0.5em;
    border: 0.3em solid var(--bezel);
    border-radius: 0.9em;
    background: var(--glass);
  }
  .screen h3 {
    font: var(--weight, 400) clamp(1.3em, min(9cqmin, 5.4cqmax), 3em) / 1.15 var(--body);
  }
  .screen .summary h3 {
    font-size: clamp(1.2em, 6.5cqmin, 2.1em);
  }
  .screen > p {
    font-size: 0.94em;
    text-wrap: balance;
  }
  .detail {
    display: grid;
    place-items: center;
    min-height: 2.5em;
  }
  .reshow {
    justify-self: center;
  }
  /* A short screen has no room for it. */
  .face {
    justify-self: center;
    height: clamp(0px, 20cqh - 124px, 4em);
    overflow: hidden;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .over .face {
    height: clamp(0px, 50cqh - 330px, 5em);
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
    border-radius: 50%;
  }
  .dots .done {
    background: currentColor;
  }
  .dots .missed {
    border-color: var(--heart);
    border-radius: 15%;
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
    border-radius: 0.7em;
    background: var(--glass);
    font-family: var(--body);
  }
  .gauges b {
    min-width: 1.2em;
    font-size: 1.25em;
  }
  .hearts {
    display: flex;
  }
  .heart {
    width: clamp(1.4em, 6.5cqmin, 2em);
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
    border-radius: 1.8em;
    background: var(--well);
  }
  .pad {
    position: relative;
    isolation: isolate;
    contain: size;
    min-height: 48px;
    border-radius: 1.2em;
    background: var(--dim);
    color: var(--pad-text);
    box-shadow:
      0 0.28em color-mix(in srgb, var(--dim) 55%, var(--well)),
      inset 0 0.12em var(--shine);
  }
  .shape {
    position: absolute;
    inset: 25%;
    width: 50%;
    height: 50%;
    fill: var(--shade);
    stroke: var(--glow);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  kbd {
    position: absolute;
    inset: 0.5em auto auto 0.8em;
    font: 0.9em var(--body);
  }
  .pad:active {
    translate: 0 0.2em;
  }
  /* The glow is slow to draw, so it is drawn once and only shown or hidden. */
  .pad::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: radial-gradient(var(--pad-text), var(--glow) 75%) var(--glow);
    box-shadow:
      0 0.28em var(--dim),
      0 0 2em 0.4em var(--glow);
    opacity: 0;
    will-change: opacity;
  }
  .lit {
    z-index: 1;
    color: var(--on-chip);
  }
  .lit::before {
    opacity: 1;
  }
  .lit .shape {
    fill: var(--dim);
    stroke: var(--dim);
    scale: 1.3;
  }
  .was-right {
    box-shadow: inset 0 0 0 0.35em var(--glow);
  }
  .was-right .shape {
    fill: var(--glow);
  }
  @media (hover: hover) {
    .pad:hover {
      filter: brightness(1.15);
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
      border-radius: 2em;
    }
    .screen {
      padding-inline: 1.5cqw;
      border-radius: 1.3em;
    }
    .face {
      height: clamp(0px, 40cqh - 160px, 6em);
    }
    .screen > :is(p, .dots) {
      font-size: max(0.94em, min(4.4cqh, 2.5cqw));
    }
  }
`;
