import { LIVES, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Content } from '../../../chrome/controls.js';
import type { Board } from './board.js';
import { inRows } from './key-rows.js';

/** The keys, in the order that the player prefers. */
export function keyboard(
  { game }: Board,
  view: SpacemanView,
  draw: (key: SpacemanView['keyboard'][number]) => TemplateResult,
  extra: Content = nothing,
): TemplateResult {
  const keys = new Map(view.keyboard.map((key) => [key.letter, draw(key)]));
  const rows = game.preferences.isOn('usualKeys')
    ? inRows([...keys.keys()], game.wordsLanguage).map(
        (row) => html`<div class="key-row">${row.map((letter) => keys.get(letter))}</div>`,
      )
    : keys.values();
  return html`<div
    class="keys ${keys.size > 27 ? 'many' : ''}"
    role="group"
    dir="auto"
    aria-label=${game.text('keys')}
  >
    ${rows}${extra}
  </div>`;
}

/** The row above the keys. */
export function tools({ game }: Board, view: SpacemanView, other: Content): TemplateResult {
  const lamps = Array.from(
    { length: LIVES },
    (_, life) => html`<i class=${life < view.livesLeft ? 'on' : ''}></i>`,
  );
  return html`<div class="tools">
    <p class="lives"><span>${lamps}</span>${game.text('livesLeft', { count: view.livesLeft })}</p>
    ${other}
    ${button(game.text('hint'), () => game.dispatch({ type: 'hint' }), { kind: 'live hint', off: !view.canHint })}
  </div>`;
}
