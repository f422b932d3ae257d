import type { Spaceman, SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { tool } from '../../../design/button.js';
import { button, pop, shake, type Content, type MoveResultOf } from '../../../host/index.js';
import { ICONS } from '../../../design/icon.js';
import { withWords } from '../../../i18n/game-words.js';
import type { Board, Says } from '../board/board.js';
import { clueLine } from '../board/clue.js';
import { isTest, spell } from '../board/descriptions.js';
import { keyboard } from '../board/keyboard.js';
import { tools } from '../board/tools.js';
import { promptOf, soFar, triesLeft } from './descriptions.js';
import type { Dictation } from './dictation.js';
import { Field } from './field.js';
import { Keys } from './keys.js';
import { advise, drawHelp, lastMarks, sayCharacter, sayMarks } from './marks.js';
import type { SpellingContext } from './messages/index.js';
import { progressOf, shownWord, write } from './progress.js';
import { passButton, wholeWord, type Writer } from './writer.js';

const SAID_REFUSALS = ['empty-attempt', 'already-tried', 'too-long', 'last-life', 'last-letter'] as const;

/** Writing in a field, with real keys or those on screen. */
export class KeyboardWriter implements Writer {
  readonly #game: SpellingContext;
  readonly #field: Field;
  readonly #keys: Keys;
  readonly #dictation: Dictation;

  constructor(game: SpellingContext, dictation: Dictation) {
    this.#game = game;
    this.#field = new Field(game);
    this.#keys = new Keys(game, (character) => this.#edit(() => this.#field.type(character)));
    this.#dictation = dictation;
  }

  give(): void {
    this.#dictation.dictate();
  }

  /** A key that is pressed outside the field is typed into it. */
  key(event: KeyboardEvent, target: Element): void {
    const pressesButton = event.key === ' ' && target instanceof HTMLButtonElement;
    if (target === this.#field.input || pressesButton) return;
    if (event.key === 'Backspace') this.#field.erase();
    else if (/^.$/u.test(event.key)) this.#field.type(event.key);
    else return;
    event.preventDefault();
    this.#game.ui.moveFocus();
  }

  answerStep({ events: [event], refused }: MoveResultOf<Spaceman>, view: SpacemanView): Says | undefined {
    const game = this.#game;
    const marks = lastMarks(game);
    if (event?.type === 'misspelled' && marks) {
      const text = advise(game, marks);
      write(game, '');
      const say = `${text} ${sayMarks(game, marks)} ${triesLeft(game, view)}`;
      game.cues.give({ say, sound: 'miss', later: [shake('.marks')] });
      return { text, tone: '' };
    }
    if (event?.type === 'hint') {
      const text = game.text('hinted', { letter: `“${sayCharacter(game, event.letter)}”` });
      const say = `${text} ${spell(game, view)}. ${triesLeft(game, view)}`;
      game.cues.give({ say, sound: 'hit', later: [pop('.hinted')] });
      game.cues.whenAnswered(() => game.ui.moveFocus());
      return { text, tone: 'hit' };
    }
    const reason = SAID_REFUSALS.find((each) => each === refused);
    if (reason) game.cues.give({ say: game.text(reason) });
    return reason && { text: game.text(reason), tone: '' };
  }

  puzzle({ says }: Board, view: SpacemanView): TemplateResult {
    const game = this.#game;
    const word = shownWord(game, view);
    return html`<p class="says spelling ${says?.tone}">
        ${withWords(says?.text ?? promptOf(game, view), view.language)}
      </p>
      ${clueLine(game, view)} ${drawHelp(game, view, lastMarks(game))}
      ${word ? wholeWord(game, word) : this.#writing(view)}`;
  }

  /** The keys keep their room while the word is on show, so that nothing jumps when it is covered. */
  controls(board: Board, view: SpacemanView): Content {
    const game = this.#game;
    const isLooking = !view.answer && !!shownWord(game, view) && game.status !== 'watching';
    const hear =
      view.spelling?.cue === 'listen'
        ? button(game.text('hear'), () => this.#dictation.dictate(), { kind: 'live' })
        : nothing;
    const cover = button(game.text('cover'), () => this.#cover(), {
      kind: 'main starts cover waits',
      focus: true,
    });
    const keys = keyboard(board, view, ({ letter }) => this.#keys.key(letter), this.#keys.shift());
    return html`<div class="spelling-keys" ?inert=${isLooking}>
        ${isTest(game) ? this.#testTools(hear) : tools(board, view, hear)}${keys}
      </div>
      ${isLooking ? cover : nothing}`;
  }

  #testTools(hear: Content): TemplateResult {
    return html`<div class="above-keys">
      <div class="tools of-test">${hear} ${passButton(this.#game)}</div>
    </div>`;
  }

  #cover(): void {
    const game = this.#game;
    write(game, '');
    // What was last said spells the word out.
    game.cues.forgetSpeech();
    game.cues.give({ say: game.text('writePrompt') });
    game.ui.moveFocus();
  }

  #edit(change: () => void): void {
    change();
    this.#game.cues.give({ say: soFar(this.#game) });
  }

  /** In a test, only Pass hands in an empty field, so a stray Enter loses no word. */
  #check(): void {
    const game = this.#game;
    const { draft } = progressOf(game);
    if (draft.trim() || !isTest(game)) return game.dispatch({ type: 'spell', text: draft });
    game.cues.give({ say: game.text('empty-attempt'), motions: [shake('.attempt')] });
  }

  #writing({ round, rounds }: SpacemanView): Content {
    const game = this.#game;
    if (game.status === 'watching') return nothing;
    const field = this.#field;
    const label = isTest(game) ? (round === rounds ? 'finish' : 'handIn') : 'check';
    return html`<div class="writing">
      ${field.render()}
      ${tool(game.text('erase'), ICONS.erase, () => this.#edit(() => field.erase()), { repeats: true })}
      ${button(game.text(label), () => this.#check(), { kind: 'main starts' })}
    </div>`;
  }
}
