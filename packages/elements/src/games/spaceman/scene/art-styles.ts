import { css } from 'lit';

/** The launch site's resting poses. Every ending rests on a still picture, which is all that shows with reduced motion. */
export const artStyles = css`
  .site {
    position: absolute;
    inset: auto auto 0 0;
    width: var(--site-width, 100%);
    height: 100%;
    overflow: visible;
    stroke: var(--outline);
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
    forced-color-adjust: none;
  }
  .stars {
    will-change: transform;
    stroke: var(--stars);
    stroke-opacity: 0.75;
  }
  .lamp {
    fill: var(--pad);
  }
  .lamp.on {
    fill: var(--good);
  }
  .flame {
    transform-origin: 0 -7px;
    transform: scale(min(1, var(--progress) * 4), calc(var(--progress) * 0.5));
  }
  .smoke circle,
  .part {
    transform-box: fill-box;
    transform-origin: center;
  }
  .smoke circle {
    transform: scale(var(--progress));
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
    transform: translate(-62px, -36px) rotate(38deg) scale(0.72);
  }
  .won .flame {
    transform: none;
  }
  .won :is(.ground, .smoke) {
    transform: translateY(260px);
  }
  .won .stars {
    transform: translateY(130px);
  }
  .world {
    transform: translate(62px, -142px);
  }

  .lost .part {
    fill: var(--paint);
  }
  .lost .part1 {
    transform: translate(-34px, 28px) rotate(-290deg) scale(0.75);
  }
  .lost .part2 {
    transform: translate(44px, 34px) rotate(280deg) scale(0.75);
  }
  .lost .part3 {
    transform: translate(-34px, -2px) rotate(180deg);
  }
  .lost .part4 {
    transform: translate(46px, 118px) rotate(380deg) scale(0.8);
  }
  .lost .part5 {
    transform: translate(6px, 46px) rotate(84deg) scale(0.65);
  }
  .burst {
    opacity: 0;
    transform: translateY(-80px) scale(1.4);
  }
  .jumper {
    transform: translate(8px, -108px) rotate(0deg) scale(0.82);
  }
`;
