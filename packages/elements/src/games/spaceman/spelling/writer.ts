import type { Spaceman, SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, type TemplateResult } from 'lit';
import { button, type Content, type MoveResultOf } from '../../../host/index.js';
import type { Board, Says } from '../board/board.js';
import type { SpellingContext } from './messages/index.js';

/** A way to write words: on a keyboard, or with tiles. */
export interface Writer {
  /** Says a word that has just been dealt or resumed, if it is to be said. */
  give(view: SpacemanView): void;
  /** A word has been decided. */
  onDecided?(view: SpacemanView): void;
  key(event: KeyboardEvent, target: Element): void;
  /** Answers a move that leaves the word undecided. */
  answerStep(step: MoveResultOf<Spaceman>, view: SpacemanView): Says | undefined;
  puzzle(board: Board, view: SpacemanView): TemplateResult;
  controls(board: Board, view: SpacemanView): Content;
}

export function wholeWord(game: SpellingContext, word: string): TemplateResult {
  return html`<p
    class="spelled ${game.options?.input ? 'taught' : ''}"
    part="word"
    dir="auto"
    translate="no"
    lang=${game.wordsLanguage}
    .style=${`--across:${word.length}`}
  >
    ${word}
  </p>`;
}

/** In a test, it hands in nothing. */
export function passButton(game: SpellingContext, kind = ''): TemplateResult {
  return button(game.text('pass'), () => game.dispatch({ type: 'spell', text: '' }), {
    kind: `live waits ${kind}`,
  });
}
