import { css } from 'lit';

/**
 * Every ending rests on a still picture, which is all that shows with reduced motion. Things move by `transform`
 * alone: in an SVG, `translate`, `rotate` and `scale` animate on the main thread, where they would delay the next key.
 */
export const artStyles = css`
  .dusk,
  .site {
    position: absolute;
    inset: 0;
  }
  .dusk {
    background: linear-gradient(#0a0828, #1d1666 50%, #6a3a9e);
  }
  .dusk.won {
    opacity: 0;
    transition: opacity 2.5s 1s;
  }
  .site {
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
  .lamp {
    fill: #2b2566;
  }
  .lamp.on {
    fill: #6dffa8;
    stroke: #6dffa866;
    stroke-width: 6;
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
  :is(.rising, .won) :is(.arm, .ship, .flame) {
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

  .won .flight {
    transform: translate(-16px, -32px) rotate(22deg) scale(0.8);
    animation: climb 3s ease-in-out;
  }
  .won .flame {
    transform: none;
  }
  .won .flame path {
    animation: flicker 0.16s 26 alternate;
  }
  .won :is(.ground, .smoke) {
    transform: translateY(480px);
    transition: transform 2s 1s ease-in;
  }
  .won .smoke circle {
    transform: scale(2.6);
    transition: transform 1.2s;
  }
  .won .stars {
    transform: translateY(150px);
    transition: transform 3s 1s ease-in-out;
  }
  .won .planet {
    display: inline;
    transform: translate(-72px, -150px);
    animation: arrive 3.6s ease-out;
  }

  .lost .part {
    fill: var(--paint);
    transition:
      transform 0.9s 0.15s cubic-bezier(0.3, -0.7, 0.7, 1),
      fill 0s 0.3s;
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
  .lost .burst {
    display: inline;
    opacity: 0;
    animation: boom 1.1s ease-out;
  }
  .lost .jumper {
    display: inline;
    transform: translate(8px, -108px) rotate(0deg) scale(0.82);
    animation: float 3.6s ease-out;
  }

  @keyframes flicker {
    to {
      transform: scale(0.85, 1.15);
    }
  }
  @keyframes climb {
    0%,
    10%,
    20% {
      transform: translate(-1.5px);
    }
    5%,
    15%,
    25% {
      transform: translate(1.5px);
    }
    65% {
      transform: translate(0, -46px) rotate(0deg) scale(0.9);
    }
  }
  @keyframes arrive {
    0%,
    55% {
      transform: translate(-72px, -620px);
    }
  }
  @keyframes boom {
    0% {
      transform: translateY(-80px) scale(0.1);
      opacity: 1;
    }
    25%,
    70% {
      transform: translateY(-80px) scale(1.2);
      opacity: 1;
    }
    to {
      transform: translateY(-80px) scale(1.4);
    }
  }
  @keyframes float {
    0% {
      transform: translate(0, -86px) rotate(0deg) scale(0);
    }
    18% {
      transform: translate(-14px, -190px) rotate(14deg) scale(0.82);
    }
    55% {
      transform: translate(0, -138px) rotate(-10deg) scale(0.82);
    }
  }
`;
