// Shows and says where an attempt went wrong.
import { markAttempts, type SpacemanView, type SpellingMark } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from '../../../host/index.js';
import { asWord, unmarked } from '../../../i18n/game-words.js';
import { spell } from '../board/descriptions.js';
import type { SpellingContext } from './messages/index.js';

type Marks = readonly SpellingMark[];

const ADVICE = {
  wrong: 'markWrong',
  extra: 'markExtra',
  swapped: 'markSwapped',
  missing: 'markMissing',
} as const;

/** The zero-width non-joiner, which Persian spells with. */
export const HALF_SPACE = '\u200c';

/** Where the last wrong attempt at this word went wrong. */
export function lastMarks({ current }: SpellingContext): Marks | undefined {
  return current && markAttempts(current.state).at(-1);
}

export function sayCharacter(game: SpellingContext, character: string): string {
  if (character === HALF_SPACE) return game.text('halfSpace');
  return character === ' ' ? game.text('space') : asWord(character);
}

/** An attempt letter by letter, for a screen reader. */
export function sayMarks(game: SpellingContext, marks: Marks): string {
  const letters = marks.map(({ character, mark }) => {
    const letter = sayCharacter(game, character);
    return mark === 'right' ? letter : game.text(`${mark}Letter`, { letter });
  });
  return game.text('youWrote', { letters: letters.join(', ') });
}

/** A single mistake is named. A swap marks two letters, and is one mistake. */
export function advise(game: SpellingContext, marks: Marks): string {
  const mistakes = marks.filter(({ mark }) => mark !== 'right');
  const [first] = mistakes;
  if (!first || first.mark === 'right' || mistakes.length > (first.mark === 'swapped' ? 2 : 1))
    return `${game.text('misspelled')} ${game.text('markMany')}`;
  const letter = `“${sayCharacter(game, first.character)}”`;
  return `${game.text('nearMiss')} ${game.text(ADVICE[first.mark], { letter })}`;
}

export function drawMarks(game: SpellingContext, marks: Marks): TemplateResult {
  return html`<p
    class="marks"
    role="img"
    dir="auto"
    translate="no"
    aria-label=${unmarked(sayMarks(game, marks))}
  >
    ${marks.map(({ character, mark }) => html`<b class=${mark}>${character}</b>`)}
  </p>`;
}

/** The last attempt, and the letters that hints have uncovered. They share a line where there is room. */
export function drawHelp(game: SpellingContext, view: SpacemanView, marks: Marks | undefined): Content {
  const isHinted = view.pattern.some(Boolean);
  if (!marks && !isHinted) return nothing;
  const hinted = html`<p
    class="hinted"
    role="img"
    dir="auto"
    translate="no"
    aria-label=${unmarked(spell(game, view))}
  >
    ${view.pattern.map((character) => html`<b>${character}</b>`)}
  </p>`;
  return html`<div class="help">
    ${marks ? drawMarks(game, marks) : nothing}${isHinted ? hinted : nothing}
  </div>`;
}
