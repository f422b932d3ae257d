import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from '../../../host/index.js';
import type { Board } from './board.js';
import { hasLongClue } from './clue.js';
import { inRows } from './key-rows.js';

/** The keys, in the order that the player prefers. */
export function keyboard(
  { game }: Board,
  view: SpacemanView,
  draw: (key: SpacemanView['keyboard'][number]) => unknown,
  extra: Content = nothing,
): TemplateResult {
  const keys = new Map(view.keyboard.map((key) => [key.letter, draw(key)]));
  const rows = game.preferences.isOn('usualKeys')
    ? inRows([...keys.keys()], game.wordsLanguage).map(
        (row) => html`<div class="key-row">${row.map((letter) => keys.get(letter))}</div>`,
      )
    : keys.values();
  return html`<div
    class="keys ${keys.size > 28 ? 'many' : ''} ${hasLongClue(view) ? 'cramped' : ''}"
    role="group"
    dir="auto"
    aria-disabled=${!!view.answer}
    aria-label=${game.text('keys')}
  >
    ${rows}${extra}
  </div>`;
}
