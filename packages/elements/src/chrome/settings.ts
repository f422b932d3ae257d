import { nothing, type TemplateResult } from 'lit';
import { button } from '../design/button.js';
import type { Choice, Content } from '../design/content.js';
import { choices as radios } from '../design/field.js';
import type { ChromeGame } from './chrome-game.js';

/** Labels an option's choices, and may add some or drop all. It gives nothing for an option that needs no help. */
export type Labeller = (name: string, choices: readonly unknown[]) => readonly Choice[] | undefined;

type Worded = Pick<ChromeGame, 'text'>;

/** A number is its own label, and a word names the message that is its label. */
export function labelled(game: Worded, value: unknown): Choice {
  if (typeof value === 'boolean') return [value, game.text(value ? 'on' : 'off')];
  return [value, typeof value === 'string' ? game.text(value) : String(value)];
}

/** A length of time is labelled by `message`, which counts it, and no time by `untimed`. */
export function timerChoice(game: Worded, message: string, time: unknown): Choice {
  return [time, typeof time === 'number' ? game.text(message, { count: time }) : game.text('untimed')];
}

/** The player chooses an option unless the host has fixed it or one that it would replace, or it has been replaced. */
function isPlayersChoice({ definition, fixed, nextOptions, isWatching }: ChromeGame, name: string): boolean {
  const { kind, replaces = [] } = definition.options[name] ?? {};
  const isFixed = [name, ...replaces].some((each) => each in fixed);
  const isReplaced = Object.entries(definition.options).some(
    ([other, option]) => option.replaces?.includes(name) && other in (nextOptions ?? {}),
  );
  return kind === 'value' && !isFixed && !isReplaced && !isWatching;
}

function chosenFor(game: ChromeGame, name: string): unknown {
  const { [name]: chosen = game.definition.options[name]?.implied }: Record<string, unknown> = {
    ...game.nextOptions,
  };
  return chosen;
}

/** For the start screen: says how an option is set, and opens Settings. */
export function settingButton(game: ChromeGame, name: string): Content {
  if (!isPlayersChoice(game, name)) return nothing;
  const { fallback, implied } = game.definition.options[name] ?? {};
  const [, choice] = labelled(game, chosenFor(game, name) ?? fallback ?? implied);
  return button(
    game.text('setting', { name: game.text(name), choice }),
    () => game.windows.open('settings'),
    { kind: 'quiet' },
  );
}

/** A radio group for one of the game's options. Its legend is the message of that name. */
function optionRadios(game: ChromeGame, name: string, labeller?: Labeller): Content {
  if (!isPlayersChoice(game, name)) return nothing;
  const { choices: values = [] } = game.definition.options[name] ?? {};
  const choices = labeller?.(name, values) ?? values.map((value) => labelled(game, value));
  if (choices.length === 0) return nothing;

  return radios(game.text(name), choices, chosenFor(game, name), (value) => game.windows.change(name, value));
}

export function preferenceRadios(game: ChromeGame, name: string): TemplateResult {
  const { preferences } = game;
  const choices = [false, true].map((value) => labelled(game, value));
  return radios(game.text(name), choices, preferences.isOn(name), (value) =>
    preferences.set(name, value === true),
  );
}

/** Radio groups for all the options in the game's table that the player may choose. */
export function allOptionRadios(game: ChromeGame, labeller?: Labeller): Content {
  return Object.keys(game.definition.options).map((name) => optionRadios(game, name, labeller));
}
