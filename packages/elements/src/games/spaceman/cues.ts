import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { pop, shake, type Cue } from '../../host/index.js';
import { animate, arrive, BEAT, countUp, inTurn, type Motion } from '../../feedback/motion.js';
import { spell, type SpacemanContext } from './board/descriptions.js';
import type { Scene } from './scene/art.js';
import type { Sound } from './sounds.js';

const RUMBLE = [0, 0.04, 0.08, 0.12, 0.16, 0.2].map((offset, step) => ({
  offset,
  transform: `translate(${step % 2 ? 1 : -1}%, 0) rotate(0deg) scale(1)`,
}));

/** The engines roar, the ground drops away, and the rocket turns towards the world that comes into view. */
const LAUNCH: Motion[] = [
  animate('.flight', [...RUMBLE, { offset: 0.55, transform: 'translate(0, -17%) rotate(0deg) scale(.85)' }], {
    duration: 3200,
    easing: 'ease-in-out',
  }),
  animate('.flame', [{ transform: 'scale(.85, 1.25)' }], {
    duration: 170,
    iterations: 18,
    direction: 'alternate',
  }),
  animate('.puffs', [{ offset: 0.4, transform: 'scale(2.2)' }, { transform: 'scale(2.8)' }], {
    duration: 2200,
  }),
  arrive('.ground, .smoke', { transform: 'none' }, { delay: 900, duration: 1200, easing: 'ease-in' }),
  arrive('.stars', { transform: 'none' }, { delay: 900, duration: 2300, easing: 'ease-in-out' }),
  arrive(
    '.world',
    { transform: 'translate(54%, -175%) scale(.2)', opacity: 0 },
    { delay: 1500, duration: 1700, easing: 'ease-out' },
  ),
];

const EXPLOSION: Motion[] = [
  animate(
    '.burst',
    [
      { offset: 0, transform: 'translateY(-33%) scale(.1)', opacity: 1 },
      { offset: 0.25, transform: 'translateY(-33%) scale(1.2)', opacity: 1 },
      { offset: 0.7, opacity: 1 },
    ],
    { duration: 1100, easing: 'ease-out' },
  ),
  arrive('.part', { transform: 'none' }, { delay: 150, duration: 900, easing: 'cubic-bezier(.3,-.7,.7,1)' }),
  animate(
    '.jumper',
    [
      { offset: 0, transform: 'translate(0, -36%) rotate(0deg) scale(0)' },
      { offset: 0.18, transform: 'translate(-6%, -79%) rotate(14deg) scale(.82)' },
      { offset: 0.55, transform: 'translate(0, -58%) rotate(-10deg) scale(.82)' },
    ],
    { duration: 3600, easing: 'ease-out' },
  ),
];

export function sceneCue({ result }: Scene): Cue<Sound> {
  return result === 'won' ? { sound: 'liftOff', later: LAUNCH } : { sound: 'explosion', later: EXPLOSION };
}

/** `said` is what the board says of the letter. */
export function letterCue(
  game: SpacemanContext,
  view: SpacemanView,
  type: 'hit' | 'miss' | 'hint',
  said: string,
): Cue<Sound> {
  const pattern = `${spell(game, view)}.`;
  const lives = `${game.text('livesLeft', { count: view.livesLeft })}.`;
  if (type === 'miss')
    return { say: `${said} ${lives}`, sound: 'miss', motions: [shake('.word')], interrupts: true };
  return {
    say: type === 'hit' ? `${said} ${pattern}` : `${said} ${pattern} ${lives}`,
    sound: 'hit',
    motions: [pop('.word .newest'), arrive('.flight', { transform: 'translateY(2%)' }, { duration: BEAT })],
    interrupts: true,
  };
}

export function decidedCue(scene: Scene, say: string): Cue<Sound> {
  const { sound, later = [] } = sceneCue(scene);
  const isWon = scene.result === 'won';
  const wave = inTurn('.word b', ['none', 'translateY(-.3em)', 'none'], 420, 50);
  const points = countUp('.score .counter', 600);
  return { say, sound, later: isWon ? [...later, wave, points] : later };
}
