import { css } from 'lit';

export const styles = css`
  arcade-frame {
    --back: radial-gradient(at 50% 40%, #4a10ab, #33047f 55%, #230259) #33047f;
    --ink: #99fcff;
    --panel: #240360;
    font-family: var(--body);
  }
  .game {
    --tile: max(44px, min(19.5cqw, 15cqh - 30px));
    display: grid;
    grid-template: 'tagline' auto 'clock' auto 'table' 1fr 'scores' auto / minmax(0, 1fr);
    gap: max(0.2em, 3cqh - 0.8em);
    min-height: 100%;
    padding: 0 0.4em max(0.3em, 3cqh - 0.7em);
  }
  .tagline {
    grid-area: tagline;
    font-size: 0.875em;
  }
  .clock {
    grid-area: clock;
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    font-size: clamp(1.4em, 4.6cqh, 2em);
    color: #fff;
  }
  .clock b {
    width: 3.3em;
    text-align: left;
  }
  .dial {
    width: 1.1em;
    fill: none;
    stroke: var(--ink);
    stroke-width: 4;
  }
  .urgent {
    --ink: #ffa08f;
    color: var(--ink);
    animation: beat 1s 10;
  }
  .table {
    grid-area: table;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: max(0.6em, 3.4cqh - 0.6em);
  }
  .rack {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(var(--tile) * 0.16) calc(var(--tile) * 0.12);
    width: calc(var(--tile) * 4.5);
    max-width: 100%;
    min-height: calc(var(--tile) * 2.16);
    margin: auto;
  }
  .rack.logo {
    width: auto;
    font: var(--weight, 400) min(var(--tile) * 0.8, 11.5cqw) / 1 var(--title);
    color: var(--accent);
    text-shadow: 0 0.08em #1b024a;
    overflow-wrap: anywhere;
  }
  .rack.ending {
    flex-direction: column;
    width: auto;
    color: #fff;
    outline: 0;
  }
  .tile,
  .holder {
    position: relative;
    aspect-ratio: 1;
    border-radius: 20%;
    background: #1b024a;
    box-shadow: inset 0 0.08em 0.2em #0008;
  }
  .tile {
    width: var(--tile);
    font-size: calc(var(--tile) * 0.62);
  }
  .holders {
    position: relative;
    display: flex;
    justify-content: center;
    gap: min(0.4em, 0.9cqw);
    --holder: max(32px, min(var(--tile) * 0.9, 11cqw));
    min-height: max(44px, var(--holder));
  }
  .holder {
    flex: none;
    width: var(--holder);
    aspect-ratio: auto;
    border: 2px dashed #99fcffa0;
    border-radius: 0.32em;
    font-size: calc(var(--holder) * 0.64);
  }
  .face {
    position: absolute;
    inset: -1px;
    z-index: 1;
    will-change: transform;
    display: grid;
    place-items: center;
    padding-top: calc(0.14em * var(--drop, 1));
    border: 0.07em solid #fff;
    border-radius: 0.32em;
    background: linear-gradient(#fff, #c9fdff) #fff;
    color: #33047f;
    font: var(--weight, 400) 1em/1 var(--control);
    box-shadow:
      0 0.11em #3fb5cf,
      0 0.2em 0.2em #0006;
    pointer-events: none;
  }
  .holder:has(.face) {
    border-color: transparent;
  }
  .holder .face {
    inset: -2px;
    background: linear-gradient(#fff3a6, #ffd700) #ffd700;
    box-shadow: 0 0.11em #b98900;
  }
  [aria-pressed='true'] .face {
    border: 0.13em solid #ffd700;
    translate: 0 -0.12em;
    box-shadow:
      0 0.11em #b98900,
      0 0 0.5em #ffd700;
  }
  .tile:focus-visible,
  .holder:focus-visible {
    z-index: 2;
    outline-color: #ffd700;
    outline-offset: 4px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.4em 1em;
    min-height: calc(2 * max(44px, 2.5em) + 0.4em);
  }
  .actions .button:not(.starts) {
    padding-inline: min(0.8em, 1.4cqw);
    font-size: clamp(0.875em, 4.2cqw, 1em);
    letter-spacing: 0.01em;
  }
  .actions .starts {
    font-size: 1.25em;
  }
  .found {
    min-height: 4.6em;
    font-size: 0.875em;
    line-height: 1.15;
    color: #fff;
  }
  .way {
    margin-bottom: 0.2em;
    color: var(--ink);
  }
  .pips i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.2em;
    border: 1.5px solid;
    border-radius: 50%;
  }
  .pips .on {
    border: 0.35em solid var(--accent);
    animation: pop 0.4s;
  }
  .scores {
    grid-area: scores;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
  }
  .scores > * {
    flex: 1;
    max-width: 9em;
    padding: max(0.1em, 1.6cqh - 0.45em) 0.3em;
    border-radius: 0.7em;
    background: var(--panel);
  }
  .figure b {
    display: block;
    font-size: 1.25em;
    line-height: 1.1;
  }
  .pops b {
    animation: pop 0.4s;
  }
  .confetti i {
    position: absolute;
    inset: 50% auto auto 50%;
    z-index: 3;
    width: 0.5em;
    height: 0.8em;
    background: #ffd700;
    opacity: 0;
    pointer-events: none;
    animation: fling 0.9s ease-out;
  }
  .confetti :nth-child(3n) {
    background: #99fcff;
  }
  .confetti :nth-child(3n + 1) {
    background: #ff8ad8;
  }
  h4 {
    font-size: 1.1em;
    letter-spacing: 0.2em;
    color: var(--accent);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-top: 0.4em;
  }
  .chip {
    min-height: 2.1em;
    padding: 0 0.6em;
    border-radius: 0.5em;
    background: #4a10ab;
    color: #fff;
    font-size: 0.94em;
  }
  .meaning {
    width: 100%;
    padding: 0.3em 0.6em;
    border-left: 3px solid var(--accent);
    color: #fff;
  }
  @keyframes beat {
    15% {
      scale: 1.12;
    }
  }
  @keyframes fling {
    0% {
      opacity: 1;
      transform: rotate(var(--turn));
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(var(--far)) rotate(1turn);
    }
  }
  @media (hover: hover) {
    .tile:hover .face,
    button.holder:hover,
    .chip:hover {
      border-color: #ffd700;
      background: #fff7c9;
      color: #33047f;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] .face {
      border: 6px double Highlight;
    }
  }
  @container (aspect-ratio > 1.2) {
    .game {
      --tile: max(44px, min(8cqw, 17cqh));
      grid-template: 'tagline tagline tagline' auto 'clock table scores' 1fr / 1fr minmax(0, 74cqw) 1fr;
      column-gap: 0;
      padding-inline: 1cqw;
    }
    .clock {
      flex-direction: column;
      font-size: clamp(1em, 2.8cqw, 2em);
    }
    .clock b {
      text-align: center;
    }
    .dial {
      width: 2.4em;
      stroke-width: 3;
    }
    .table {
      gap: max(0.6em, 6cqh - 0.7em);
    }
    .rack {
      width: 100%;
      min-height: max(var(--tile), 3.2em);
    }
    .actions {
      column-gap: 0.4em;
      min-height: max(44px, 3.2em);
    }
    .actions .button:not(.starts) {
      padding-inline: clamp(0.4em, 2cqw - 0.8em, 0.8em);
      font-size: clamp(0.875em, 1.6cqw, 1em);
    }
    .found {
      min-height: 3.7em;
    }
    .scores {
      flex-flow: column;
    }
    .scores > * {
      flex: none;
    }
  }
`;
