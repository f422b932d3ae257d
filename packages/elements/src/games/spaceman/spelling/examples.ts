import { html } from 'lit';
import type { Content } from '../../../host/index.js';
import { icon, ICONS } from '../../../design/icon.js';
import { drawMarks } from './marks.js';
import type { SpellingContext } from './messages/index.js';

/** Pictures for How to play: a word being written, and one with a letter missing. */
export function spellingExamples(game: SpellingContext): (Content | undefined)[] {
  const word = game.text('example');
  const marks = Array.from(word, (character, place) =>
    place === 2 ? ({ character: '', mark: 'missing' } as const) : ({ character, mark: 'right' } as const),
  );
  return [
    html`<b>${word}</b>${icon(ICONS.arrow)}<b class="written">${word.slice(0, 3)}</b>`,
    undefined,
    game.options?.task === 'test' ? undefined : drawMarks(game, marks),
  ];
}
