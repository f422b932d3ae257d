import { css } from 'lit';

/** The launch site's resting poses. Every ending rests on a still picture, which is all that shows with reduced motion. */
export const artStyles = css`
  /* The top of its square is empty sky, which may be cut off. */
  .site {
    --side: min(var(--site-width, 100cqw), 108cqh);
    position: absolute;
    bottom: 0;
    left: calc((var(--site-width, 100cqw) - var(--side)) / 2);
    width: var(--side);
    height: var(--side);
    stroke: var(--outline);
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
    forced-color-adjust: none;
  }
  .piece,
  .piece svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .flight {
    transform-origin: 50% 93.3%;
  }
  /* These move with every right letter, or are slow to draw. */
  .stars,
  .flight,
  .ship,
  .flame,
  .arm,
  .puffs {
    will-change: transform;
  }
  .stars {
    stroke: var(--stars);
    stroke-opacity: 0.75;
  }
  .tower {
    fill: none;
    stroke: var(--steel);
    stroke-width: 3;
  }
  .lamp {
    fill: var(--pad);
  }
  .lamp.on {
    fill: var(--good);
  }
  .flame,
  .world,
  .smoke {
    stroke: none;
  }
  .smoke {
    fill: var(--smoke);
  }
  .mirror {
    transform: scaleX(-1);
  }
  .part {
    --paint: var(--trim);
    fill: var(--paint);
  }
  .part3 {
    --paint: var(--metal);
  }
  .part5 {
    --paint: var(--white);
  }
  .warning {
    fill: var(--warning);
  }
  .glow {
    stroke: var(--warning);
    stroke-opacity: 0.3;
    stroke-width: 13;
  }
  .site:not(.won) .high,
  .part:not(.warning) :is(.sign, .glow),
  .lost :is(.sign, .glow, .flame, .porthole) {
    display: none;
  }

  .won .flight {
    transform: translate(-26%, -15%) rotate(38deg) scale(0.72);
  }
  .won :is(.ground, .smoke) {
    transform: translateY(108%);
  }
  .won .stars {
    transform: translateY(54%);
  }
  .world {
    transform: translate(30%, -67%) scale(0.86);
  }

  .lost .part {
    fill: var(--paint);
  }
  .lost .part1 {
    transform: translate(-14%, 12%) rotate(-290deg) scale(0.75);
  }
  .lost .part2 {
    transform: translate(18%, 14%) rotate(280deg) scale(0.75);
  }
  .lost .part3 {
    transform: translate(-14%, -1%) rotate(180deg);
  }
  .lost .part4 {
    transform: translate(19%, 49%) rotate(380deg) scale(0.8);
  }
  .lost .part5 {
    transform: translate(2.5%, 19%) rotate(84deg) scale(0.65);
  }
  .burst {
    opacity: 0;
    transform: translateY(-33%) scale(1.4);
  }
  .jumper {
    transform: translate(3%, -45%) rotate(0deg) scale(0.82);
  }
`;
