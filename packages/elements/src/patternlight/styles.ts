import { css } from 'lit';

export const styles = css`
  arcade-frame {
    --back: radial-gradient(at 50% 45%, #1c3550, #0a1424 75%) #0a1424;
    --ink: #eef6ff;
    --panel: #1d2f4a;
    --phosphor: #5dff9b;
  }
  .game {
    display: grid;
    min-height: 100%;
    padding: 0 min(4cqw, 2em) max(0.6em, 2.6cqh);
  }
  .console {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.7em;
    padding: 0.8em 0.8em 1.2em;
    border-radius: 1.4em 1.4em 2.6em 2.6em;
    background: linear-gradient(160deg, #f7f2e6, #d9d2c3) #e8e2d4;
    box-shadow:
      inset 0 0.15em 0.1em #fff,
      inset 0 -0.45em #a9a08d,
      0 0.4em 1em #0009;
  }
  .head {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.6em;
  }
  .screen,
  .gauges .figure {
    background: repeating-linear-gradient(#0000 0 2px, #5dff9b0d 0 4px) #03100a;
    color: var(--phosphor);
    font-family: var(--body);
  }
  .screen {
    display: grid;
    align-content: center;
    gap: 0.25em;
    padding: 0.5em 0.3em;
    border: 0.35em solid #2a2f3d;
    border-radius: 0.9em;
    box-shadow:
      inset 0 0 1.6em #5dff9b26,
      0 2px #fff;
  }
  .screen h3 {
    font: var(--weight, 400) clamp(1.3em, 8cqmin, 2.1em) / 1.15 var(--body);
    color: inherit;
    text-shadow: 0 0 0.5em #5dff9b99;
  }
  .screen.wrong h3 {
    color: #ff9d8a;
    text-shadow: none;
  }
  .screen p {
    display: grid;
    place-items: center;
    min-height: 2.5em;
    font-size: 0.875em;
  }
  .screen .row {
    gap: 0.6em;
    min-height: max(44px, 2.5em);
  }
  .screen .button {
    padding: 0 0.7em;
    border-color: var(--phosphor);
    border-radius: 0.4em;
    background: none;
    font: var(--weight, 400) 0.9em var(--body);
    box-shadow: none;
  }
  .screen .main,
  .screen .button:hover {
    background: var(--phosphor);
    color: #03100a;
  }
  .gauges {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
  }
  .gauges .figure {
    padding: 0.3em 0.4em;
    border-radius: 0.5em;
    box-shadow: 0 2px #fff;
  }
  .figure b {
    display: inline-block;
    min-width: 1.2em;
    color: inherit;
  }
  .hearts {
    display: flex;
  }
  .heart {
    width: clamp(1.4em, 7cqmin, 2.2em);
    fill: #f0284f;
    stroke: #7c0c26;
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .heart.out {
    fill: #0000;
    stroke: #5d574a;
    stroke-dasharray: 2.4 1.8;
    scale: 0.85;
    transition:
      fill 0.6s,
      scale 0.6s;
    animation: pop 0.5s;
  }
  .pads {
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 0.9em 0.7em;
    padding: 0.7em 0.7em 0.95em;
    border-radius: 1.9em;
    background: #1a1e2a;
    box-shadow:
      inset 0 0.2em 0.5em #000,
      0 2px #fff;
  }
  .pads:focus-visible {
    outline-color: #1a1e2a;
  }
  .pad {
    position: relative;
    isolation: isolate;
    min-height: 4em;
    border-radius: 1.3em;
    background: radial-gradient(at 30% 15%, #ffffff2e, #0000 65%) var(--dim);
    color: #fff;
    box-shadow:
      0 0.3em var(--edge),
      inset 0 0 0 2px #ffffff26;
  }
  .red {
    --dim: #9c1c36;
    --edge: #54091a;
    --glow: #ff5c78;
  }
  .gold {
    --dim: #8a6500;
    --edge: #4a3500;
    --glow: #ffdb2e;
  }
  .green {
    --dim: #11703a;
    --edge: #063a1c;
    --glow: #47f58a;
  }
  .cyan {
    --dim: #0a6a85;
    --edge: #043644;
    --glow: #45e6ff;
  }
  .shape {
    position: absolute;
    inset: 27%;
    width: 46%;
    height: 46%;
    fill: #0003;
    stroke: var(--glow);
    stroke-width: 1.5;
    stroke-linejoin: round;
    scale: 1;
  }
  kbd {
    position: absolute;
    inset: 0.6em auto auto 0.9em;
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
    background: radial-gradient(#fff, var(--glow) 75%) var(--glow);
    box-shadow:
      0 0.3em var(--dim),
      0 0 2em 0.4em var(--glow);
    opacity: 0;
    will-change: opacity;
  }
  .lit {
    z-index: 1;
    color: var(--dark);
  }
  .lit::before {
    opacity: 1;
  }
  .lit .shape {
    fill: var(--dim);
    stroke: var(--edge);
    scale: 1.35;
  }
  @media (hover: hover) {
    .pad:hover:not(:focus-visible) {
      outline: 2px dashed #fff;
      outline-offset: 2px;
    }
  }
  @media (forced-colors: active) {
    .console {
      forced-color-adjust: none;
    }
  }
  @container (aspect-ratio > 1.2) {
    .console {
      grid-template: 1fr / minmax(0, 5fr) minmax(0, 6fr);
      gap: 1em;
      padding-inline: 1.2em;
      border-radius: 2.4em;
    }
  }
`;
