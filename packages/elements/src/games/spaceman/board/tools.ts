import { LIVES, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { waitingButton } from '../../../chrome/controls.js';
import { button, type Content } from '../../../host/index.js';
import type { Board } from './board.js';
import { isOwnList, topicText, type SpacemanContext } from './descriptions.js';

/** A lamp for each life. */
export function lamps(livesLeft: number): TemplateResult {
  return html`<span class="life-lamps"
    >${Array.from({ length: LIVES }, (_, life) => html`<i class=${life < livesLeft ? 'on' : ''}></i>`)}</span
  >`;
}

export function meaningButton({ game, meaning }: Board, word: string): Content {
  if (isOwnList(game) || !meaning.isOffered) return nothing;
  return waitingButton(game.text('meaning'), () => meaning.lookUp(word), { kind: 'quiet' });
}

/**
 * The row above the keys: lives and help, or the way on once the word is decided. Both stay in the page, so that
 * nothing jumps, and because taking out the one that has focus would force a layout in mid-update.
 */
export function tools(board: Board, view: SpacemanView, other: Content): TemplateResult {
  const { game } = board;
  const hint = html`${game.text('hint')} <small>${game.text('hintCost')}</small>`;
  return html`<div class="above-keys">
    <div class="tools" ?hidden=${game.cues.afterAnswer(() => !!view.answer)}>
      <p class="lives">${lamps(view.livesLeft)}${game.text('livesLeft', { count: view.livesLeft })}</p>
      ${other}
      ${button(hint, () => game.dispatch({ type: 'hint' }), { kind: 'live hint', off: !view.canHint })}
    </div>
    <div class="onward" ?hidden=${game.cues.afterAnswer(() => !view.answer)}>
      ${button(game.text('nextWord'), () => game.dispatch({ type: 'next' }), { kind: 'main starts live', focus: true })}
      ${meaningButton(board, view.answer ?? '')}
    </div>
  </div>`;
}

/** The topic of a puzzle, or a way to ask for it. */
export function topicLine(game: SpacemanContext, view: SpacemanView): Content {
  if (view.topic === undefined) return nothing;
  const ask = (): void => game.dispatch({ type: 'topic' });
  return html`<p class="topic">
    ${topicText(game, view) || button(game.text('askTopic'), ask, { kind: 'quiet live' })}
  </p>`;
}
