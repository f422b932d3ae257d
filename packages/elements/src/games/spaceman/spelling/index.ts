// Spaceman's interface for spelling, with its texts. A game of guessing never fetches it.
import type { Spaceman, SpacemanAction, SpacemanOutcome, SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Content, MoveResultOf } from '../../../host/index.js';
import { asWord } from '../../../i18n/game-words.js';
import { Language } from '../../../i18n/language.js';
import type { GameHost } from '../../../input/attributes.js';
import { settle } from '../../../input/presses.js';
import type { Board, Says } from '../board/board.js';
import { isTest } from '../board/descriptions.js';
import { besideTally, describeWord, tally } from './descriptions.js';
import { Dictation } from './dictation.js';
import { spellingExamples } from './examples.js';
import { KeyboardWriter } from './keyboard-writer.js';
import { drawMarks, lastMarks } from './marks.js';
import { texts, type SpellingContext } from './messages/index.js';
import { progressOf, uncover } from './progress.js';
import { styles } from './styles.js';
import { TileWriter } from './tile-writer.js';
import { voicePicker } from './voice-picker.js';
import { wholeWord, type Writer } from './writer.js';

/** Gives each word, and leaves the writing of it to a `Writer`. */
export class Spelling implements ReactiveController {
  readonly styles = styles;
  readonly language: Language;
  readonly #game: SpellingContext;
  readonly #dictation: Dictation;
  readonly #writers: { keyboard?: Writer; tiles?: Writer } = {};
  /** The round whose word has been given, until it is decided or the player pauses. */
  #given: number | undefined;

  constructor(host: GameHost, game: SpellingContext) {
    this.#game = game;
    this.#dictation = new Dictation(game);
    this.language = new Language(host, {
      ...texts,
      variant: () => (isTest(game) ? (game.options?.input ? 'tileTest' : 'test') : game.options?.input),
    });
    host.addController(this);
  }

  /** A word is given when it is dealt, when its game resumes, and when this arrives in mid-game. */
  hostUpdated(): void {
    const { view, status } = this.#game;
    const round = status === 'playing' && view?.spelling && !view.answer ? view.round : undefined;
    const wasGiven = this.#given;
    if (round === wasGiven) return;
    this.#given = round;
    this.#dictation.hush();
    if (round) void this.#give();
    else if (view?.answer && view.round === wasGiven && status !== 'watching') this.#writer.onDecided?.(view);
  }

  hostDisconnected(): void {
    this.#dictation.hush();
  }

  /** The board in words, while there is a word to spell. */
  summary(): string | undefined {
    const { view } = this.#game;
    return view && !view.answer ? describeWord(this.#game, view) : undefined;
  }

  /** How the whole game went, and what there is to add. */
  verdict(outcome: SpacemanOutcome): { headline: string; detail: string } {
    return { headline: tally(this.#game, outcome), detail: besideTally(this.#game, outcome) };
  }

  examples(): (Content | undefined)[] {
    return spellingExamples(this.#game);
  }

  help(): TemplateResult {
    return html`<p>
      ${this.#game.text(this.#game.options?.capitals ? 'capitalsCount' : 'capitalsIgnored')}
    </p>`;
  }

  settings(): Content {
    return voicePicker(this.#game, this.#dictation);
  }

  /** When time runs out, what has been written is marked, as it would be on paper. */
  handIn(): SpacemanAction | undefined {
    const { draft } = progressOf(this.#game);
    return draft.trim() ? { type: 'spell', text: draft } : undefined;
  }

  key(event: KeyboardEvent, target: Element): void {
    if (!this.#game.view?.answer) this.#writer.key(event, target);
  }

  /** Answers a move that gives no word its verdict. */
  answerStep(step: MoveResultOf<Spaceman>, view: SpacemanView): Says | undefined {
    const game = this.#game;
    const [event] = step.events;
    if (event?.type === 'handed-in' && game.status === 'watching')
      return { text: game.text('wroteBefore', { word: asWord(event.text || '—') }), tone: '' };
    if (event?.type !== 'shown') return this.#writer.answerStep(step, view);
    uncover(game);
    game.cues.give({ say: this.summary() });
    game.cues.whenAnswered(() => this.#settle());
    return undefined;
  }

  puzzle(board: Board, view: SpacemanView): TemplateResult {
    return this.#writer.puzzle(board, view);
  }

  /** The word as it is spelled, under the last attempt if that was wrong. */
  answer(view: SpacemanView): TemplateResult {
    const game = this.#game;
    const marks = view.result === 'lost' && !game.options?.input && lastMarks(game);
    return html`${marks ? drawMarks(game, marks) : nothing}${wholeWord(game, view.answer ?? '')}`;
  }

  controls(board: Board, view: SpacemanView): Content {
    return this.#writer.controls(board, view);
  }

  get #writer(): Writer {
    const [game, writers] = [this.#game, this.#writers];
    if (game.options?.input) return (writers.tiles ??= new TileWriter(game, this.#dictation));
    return (writers.keyboard ??= new KeyboardWriter(game, this.#dictation));
  }

  async #give(): Promise<void> {
    const game = this.#game;
    const round = this.#given;
    const cue = game.view?.spelling?.cue;
    if (cue === 'listen' || game.options?.input) {
      this.#settle();
      await this.#dictation.listVoices();
      if (round !== this.#given || !game.view) return;
      this.#writer.give(game.view);
      // With no voice it has been shown instead, and announced.
      if (game.view.spelling?.cue !== cue) return;
    } else this.#settle();
    game.cues.give({ say: this.summary() });
  }

  /** A button may stand where the last one did, and a slow second tap must not hide a word unread, or pass on it. */
  #settle(): void {
    const { view, ui } = this.#game;
    if (view?.round !== 1) for (const button of ui.root().querySelectorAll('.waits')) settle(button);
    ui.moveFocus();
  }
}
