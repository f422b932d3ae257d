import { html, nothing, type TemplateResult } from 'lit';
import type { GameController } from './controller.js';
import type { Preference } from './keepsakes.js';

export type Content = TemplateResult | string | typeof nothing | readonly Content[];

/** Draws a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

interface ButtonLook {
  /** `main` stands out. `starts` begins a game. */
  readonly kind?: string;
  /** Whether focus comes here when it has to move. */
  readonly focus?: boolean;
  /** A button that is off stays focusable, so that focus is not lost when it goes off. */
  readonly off?: boolean;
}

export function button(
  label: string,
  press: () => unknown,
  { kind = '', focus = false, off = false }: ButtonLook = {},
): TemplateResult {
  return html`<button
    part="button"
    class="button ${kind}"
    ?data-focus=${focus}
    aria-disabled=${off}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** A failure to start is already on show in the box. */
export function startButton(game: GameController, label = game.text('start'), focus = true): TemplateResult {
  return button(label, () => game.start().catch(() => undefined), { kind: 'main starts live', focus });
}

export function quitButton(game: GameController): TemplateResult {
  return button(game.text('quit'), () => game.quit(), { kind: 'live' });
}

export function figure(label: string, value: Content | number): TemplateResult {
  return html`<p class="figure"><span>${label}</span> <b>${value}</b></p>`;
}

type Choices<Value> = readonly (readonly [value: Value, label: string])[];

function radios<Value>(
  group: string,
  legend: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    ${choices.map(
      ([value, label]) =>
        html`<label
          ><input
            type="radio"
            name=${group}
            .checked=${value === chosen}
            @change=${() => choose(value)}
          /><span>${label}</span></label
        >`,
    )}
  </fieldset>`;
}

/** A radio group for one of the game's options, unless the host has fixed it. Its legend is the message of that name. */
export function optionRadios(game: GameController, name: string, choices: Choices<unknown>): Content {
  const { fixed = {}, ready } = game.setUp ?? {};
  if (name in fixed || game.watching) return nothing;
  return radios(name, game.text(name), choices, ready && Reflect.get(ready.options, name), (value) =>
    game.windows.change(name, value),
  );
}

/** Choices whose labels are the messages named by their values. */
export function named(game: GameController, values: readonly string[]): Choices<string> {
  return values.map((value) => [value, game.text(value)]);
}

export function onOrOff(game: GameController): Choices<boolean> {
  return [
    [false, game.text('off')],
    [true, game.text('on')],
  ];
}

export function preferenceRadios(game: GameController, name: Preference): TemplateResult {
  const { preferences } = game;
  return radios(name, game.text(name), onOrOff(game), preferences.isOn(name), (value) =>
    preferences.set(name, value),
  );
}
