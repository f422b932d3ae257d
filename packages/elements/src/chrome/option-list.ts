import type { GameController } from '../host/controller.js';
import type { Content } from './controls.js';
import { optionRadios, type Choice, type Labeller } from './settings.js';

/** A length of time is labelled by `message`, which counts it, and no time by `untimed`. */
export function timerChoice(game: GameController, message: string, time: unknown): Choice {
  return [time, typeof time === 'number' ? game.text(message, { count: time }) : game.text('untimed')];
}

/** Radio groups for all the options in the game's table that the player may choose. */
export function allOptionRadios(game: GameController, labeller?: Labeller): Content {
  return Object.keys(game.parts.options).map((name) => optionRadios(game, name, labeller));
}
