import { css } from 'lit';

/** Every ending rests on a still picture, which is all that shows with reduced motion. */
export const artStyles = css`
  .site {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: #151040;
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
    forced-color-adjust: none;
  }
  .stars {
    will-change: transform;
    stroke: #fff;
    stroke-width: 1.1;
  }
  .stars path + path {
    stroke-width: 2.2;
  }
  .stars :last-child {
    stroke: #ffe9a8;
  }
  .arm {
    transform-box: fill-box;
    transform-origin: 0 50%;
    transform: rotate(calc(var(--progress) * -80deg));
  }
  .lamp {
    fill: #2b2566;
  }
  .lamp.on {
    fill: #6dffa8;
    stroke: #6dffa866;
    stroke-width: 6;
  }
  .ship {
    transform: translateY(calc(var(--progress) * -24px));
  }
  .flame {
    transform-origin: 0 -7px;
    transform: scale(min(1, var(--progress) * 4), calc(var(--progress) * 0.5));
  }
  .smoke circle,
  .part,
  .sign path {
    transform-box: fill-box;
    transform-origin: center;
  }
  .smoke circle {
    transform: scale(var(--progress));
  }
  /* Browsers animate transform, but not scale or rotate, off the main thread in an SVG. */
  .arm,
  .ship,
  .flame {
    transition: transform 0.5s;
  }
  .part {
    --paint: #37b7e8;
    fill: var(--paint);
  }
  .part3 {
    --paint: #9aa2c9;
  }
  .part5 {
    --paint: #f6f7ff;
  }
  .warning {
    fill: #ff5a3c;
  }
  .glow {
    stroke: #ff5a3c50;
    stroke-width: 13;
  }
  .part:not(.warning) :is(.sign, .glow),
  .lost :is(.sign, .glow, .flame, .porthole),
  .planet,
  .burst,
  .jumper {
    display: none;
  }

  .won .ship {
    translate: -16px -32px;
    rotate: 22deg;
    scale: 0.8;
    animation: climb 3s ease-in-out;
  }
  .won .flame {
    transform: none;
  }
  .won .flame path {
    animation: flicker 0.16s 26 alternate;
  }
  .won :is(.ground, .smoke) {
    translate: 0 480px;
    transition: translate 2s 1s ease-in;
  }
  .won .smoke circle {
    scale: 2.6;
    transition: scale 1.2s;
  }
  .won .stars {
    translate: 0 150px;
    transition: translate 3s 1s ease-in-out;
  }
  .won .planet {
    display: inline;
    translate: -72px -150px;
    animation: arrive 3.6s ease-out;
  }

  .lost .ship {
    transform: none;
  }
  .lost .part {
    fill: var(--paint);
    transition:
      translate 0.9s 0.15s cubic-bezier(0.3, -0.7, 0.7, 1),
      rotate 0.9s 0.15s,
      fill 1s;
  }
  .lost .part1 {
    translate: -34px 28px;
    scale: 0.75;
    rotate: -290deg;
  }
  .lost .part2 {
    translate: 44px 34px;
    scale: 0.75;
    rotate: 280deg;
  }
  .lost .part3 {
    translate: -34px -2px;
    rotate: 180deg;
  }
  .lost .part4 {
    translate: 46px 118px;
    rotate: 380deg;
    scale: 0.8;
  }
  .lost .part5 {
    translate: 6px 46px;
    rotate: 84deg;
    scale: 0.65;
  }
  .lost .burst {
    display: inline;
    translate: 0 -80px;
    opacity: 0;
    animation: boom 1.1s ease-out;
  }
  .lost .jumper {
    display: inline;
    translate: 8px -108px;
    scale: 0.82;
    animation: float 3.6s ease-out;
  }

  @keyframes flicker {
    to {
      scale: 0.85 1.15;
    }
  }
  @keyframes climb {
    0%,
    10%,
    20% {
      translate: -1.5px 0;
      rotate: 0deg;
      scale: 1;
    }
    5%,
    15%,
    25% {
      translate: 1.5px 0;
    }
    65% {
      translate: 0 -46px;
      rotate: 0deg;
    }
  }
  @keyframes arrive {
    0%,
    55% {
      translate: -72px -620px;
    }
  }
  @keyframes boom {
    0% {
      scale: 0.1;
      opacity: 1;
    }
    25%,
    70% {
      scale: 1.2;
      opacity: 1;
    }
    to {
      scale: 1.4;
    }
  }
  @keyframes float {
    0% {
      translate: 0 -86px;
      scale: 0;
    }
    18% {
      translate: -14px -190px;
      rotate: 14deg;
      scale: 0.82;
    }
    55% {
      rotate: -10deg;
    }
  }
`;
