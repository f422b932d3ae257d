import { menu, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { unitsText } from '../word-lists/messages/index.js';
import { nameOfUnit, pickedUnit, splitMenu, unitsOf, type Split, type Unit } from '../word-lists/units.js';
import type { Draft } from './draft.js';

/** Splits the draft's list, and picks the unit that is played by ticking its rows. */
export function unitPicker(draft: Draft): TemplateResult {
  const { rows, split } = draft.list;
  const units = unitsOf(rows, split);
  const chosen = pickedUnit(units);

  function resplit(way: Split): void {
    draft.change({ split: way });
    draft.pick(unitsOf(draft.list.rows, way)[0]?.rows ?? draft.list.rows);
  }

  const offered: Choice<Unit | undefined>[] = [
    ...(chosen ? [] : [[undefined, unitsText.ticked] as const]),
    ...units.map((unit) => [unit, nameOfUnit(unit, unit.rows.length)] as const),
  ];
  return html`${splitMenu(rows, split, resplit)}
  ${units.length > 0 ? menu(unitsText.unit, offered, chosen, (unit) => unit && draft.pick(unit.rows)) : nothing}`;
}
