// Pictures of play, for the start screen and for How to play.
import { LIVES } from '@orbit-arcade/spaceman-core';
import { html, type TemplateResult } from 'lit';
import type { Content } from '../../../host/index.js';
import { icon, ICONS } from '../../../design/icon.js';
import type { SpacemanContext } from './descriptions.js';
import { lamps } from './tools.js';

/** The example word, with a blank for each letter that is not yet found. */
export function examplePattern(
  game: SpacemanContext,
  isFound: (place: number) => boolean,
): (string | null)[] {
  return Array.from(game.text('example'), (letter, place) => (isFound(place) ? letter : null));
}

export function exampleWord(game: SpacemanContext, pattern: readonly (string | null)[]): TemplateResult {
  return html`<div
    class="word ${game.options?.task ? '' : 'capitals'}"
    translate="no"
    aria-hidden="true"
    .style=${`--across:${pattern.length}`}
  >
    <span>${pattern.map((letter) => html`<b>${letter}</b>`)}</span>
  </div>`;
}

export function guessingExamples(game: SpacemanContext): Content[] {
  const begun = examplePattern(game, (place) => place === 0);
  const key = (mark: string, letter: unknown): TemplateResult =>
    html`<span class="key capitals ${mark}">${letter}</span>`;
  return [
    Array.from('abc', (letter) => key('', letter)),
    [key('hit', begun[0]), icon(ICONS.arrow), exampleWord(game, begun)],
    [key('miss', 'z'), icon(ICONS.arrow), lamps(LIVES - 1)],
  ];
}
