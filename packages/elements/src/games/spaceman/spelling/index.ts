// Spaceman's interface for spelling. A game of guessing never fetches it.
import {
  gradeOf,
  markAttempts,
  type Spaceman,
  type SpacemanAction,
  type SpacemanOutcome,
  type SpacemanView,
  type SpellingMark,
} from '@orbit-arcade/spaceman-core';
import { html, LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { button, tool } from '../../../design/button.js';
import type { Content } from '../../../design/content.js';
import { ICONS } from '../../../design/icon.js';
import { pop, shake } from '../../../feedback/motion.js';
import type { MoveResultOf } from '../../../host/game-definition.js';
import { sentences } from '../../../i18n/format.js';
import { asWord, withWords } from '../../../i18n/game-words.js';
import { settle } from '../../../input/presses.js';
import type { Board, Says } from '../board/board.js';
import { clueLine } from '../board/clue.js';
import { spell, type SpacemanContext } from '../board/descriptions.js';
import { keyboard } from '../board/keyboard.js';
import { tools } from '../board/tools.js';
import { Dictation } from './dictation.js';
import { spellingExamples } from './examples.js';
import { Field } from './field.js';
import { Keys } from './keys.js';
import { advise, drawHelp, drawMarks, sayCharacter, sayMarks } from './marks.js';
import { styles } from './styles.js';
import { voicePicker } from './voice-picker.js';

/** Why a word is on show, by the cue that it should have had. */
const LOOK_PROMPTS = { look: 'lookPrompt', listen: 'noVoice', clue: 'noClue' } as const;
const SAID_REFUSALS = ['empty-attempt', 'already-tried', 'too-long', 'last-life', 'last-letter'] as const;

export class Spelling implements ReactiveController {
  readonly styles = styles;
  readonly #game: SpacemanContext;
  readonly #field: Field;
  readonly #keys: Keys;
  readonly #dictation: Dictation;
  /** The round whose word has been given, until it is decided or the player pauses. */
  #given: number | undefined;

  constructor(host: LitElement, game: SpacemanContext) {
    this.#game = game;
    this.#field = new Field(game);
    this.#keys = new Keys(game, (character) => this.#edit(() => this.#field.type(character)));
    this.#dictation = new Dictation(game);
    host.addController(this);
  }

  /** A word is given when it is dealt, when its game resumes, and when this arrives in mid-game. */
  hostUpdated(): void {
    const { view, status } = this.#game;
    const round = status === 'playing' && view?.spelling && !view.answer ? view.round : undefined;
    if (round === this.#given) return;
    this.#given = round;
    this.#dictation.hush();
    if (round) void this.#give();
  }

  hostDisconnected(): void {
    this.#dictation.hush();
  }

  /** The board in words, while there is a word to spell. */
  summary(): string | undefined {
    const game = this.#game;
    const { view } = game;
    if (!view || view.answer) return undefined;
    const word = this.#shownWord(view);
    const marks = this.#lastMarks;
    return sentences(
      word && game.text('wordToSpell', { word: asWord(word), letters: this.#letters(word) }),
      this.#prompt(view),
      view.clue && `${game.text('clue', { clue: view.clue })}.`,
      view.pattern.some(Boolean) && `${spell(game, view)}.`,
      marks && sayMarks(game, marks),
      this.#field.progress.draft && this.#soFar,
      `${game.text('livesLeft', { count: view.livesLeft })}.`,
      game.timeLeft && game.text('secondsLeft', { count: Math.ceil(game.timeLeft / 1000) }),
    );
  }

  /** What became of the words that were spelled, but do not count as known. */
  describeOthers({ words }: SpacemanOutcome): string {
    const sentence = (grade: string, name: 'rightInTheEnd' | 'rightButShown'): string => {
      const { length: count } = words.filter((word) => gradeOf(word) === grade);
      return count > 0 ? this.#game.text(name, { count }) : '';
    };
    return `${sentence('nearly', 'rightInTheEnd')} ${sentence('shown', 'rightButShown')}`.trim();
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
    const { draft } = this.#field.progress;
    return draft.trim() ? { type: 'spell', text: draft } : undefined;
  }

  /** A key that is pressed outside the field is typed into it. */
  key(event: KeyboardEvent, target: Element): void {
    const pressesButton = event.key === ' ' && target instanceof HTMLButtonElement;
    if (target === this.#field.input || pressesButton || this.#game.view?.answer) return;
    if (event.key === 'Backspace') this.#field.erase();
    else if (/^.$/u.test(event.key)) this.#field.type(event.key);
    else return;
    event.preventDefault();
    this.#game.ui.moveFocus();
  }

  /** Answers a move that leaves the word undecided. */
  answerStep({ events: [event], refused }: MoveResultOf<Spaceman>, view: SpacemanView): Says | undefined {
    const game = this.#game;
    const lives = `${game.text('livesLeft', { count: view.livesLeft })}.`;
    const marks = this.#lastMarks;
    if (event?.type === 'misspelled' && marks) {
      const text = advise(game, marks);
      this.#field.write('');
      const say = `${text} ${sayMarks(game, marks)} ${lives}`;
      game.cues.give({ say, sound: 'miss', later: [shake('.marks')] });
      return { text, tone: '' };
    }
    if (event?.type === 'shown') {
      this.#field.uncover();
      game.cues.give({ say: this.summary() });
      game.cues.whenAnswered(() => this.#settleCover());
    }
    if (event?.type === 'hint') {
      const text = game.text('hinted', { letter: `“${sayCharacter(game, event.letter)}”` });
      const say = `${text} ${spell(game, view)}. ${lives}`;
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
    const word = this.#shownWord(view);
    return html`<p class="says spelling ${says?.tone}">
        ${withWords(says?.text ?? this.#prompt(view), view.language)}
      </p>
      ${clueLine(game, view)} ${drawHelp(game, view, this.#lastMarks)}
      ${word ? this.#word(word) : this.#writing()}`;
  }

  /** The word as it is spelled, under the last attempt if that was wrong. */
  answer(view: SpacemanView): TemplateResult {
    const marks = view.result === 'lost' && this.#lastMarks;
    return html`${marks ? drawMarks(this.#game, marks) : nothing}${this.#word(view.answer ?? '')}`;
  }

  /** The keys keep their room while the word is on show, so that nothing jumps when it is covered. */
  controls(board: Board, view: SpacemanView): Content {
    const game = this.#game;
    const isLooking = !view.answer && !!this.#shownWord(view) && game.status !== 'watching';
    const hear = button(game.text('hear'), () => this.#dictation.say(), { kind: 'live' });
    const cover = button(game.text('cover'), () => this.#cover(), { kind: 'main starts cover', focus: true });
    const keys = keyboard(board, view, ({ letter }) => this.#keys.key(letter), this.#keys.shift());
    return html`<div class="spelling-keys" ?inert=${isLooking}>
        ${tools(board, view, this.#isHeard ? hear : nothing)}${keys}
      </div>
      ${isLooking ? cover : nothing}`;
  }

  async #give(): Promise<void> {
    const game = this.#game;
    const round = this.#given;
    if (this.#isHeard) {
      await this.#dictation.listVoices();
      if (round !== this.#given) return;
      this.#dictation.say();
      // With no voice it has been shown instead, and announced.
      if (game.view?.spelling?.cue !== 'listen') return;
    }
    game.cues.give({ say: this.summary() });
    this.#settleCover();
  }

  /** Cover it may stand where Next word did, and a slow second tap must not hide the word unread. */
  #settleCover(): void {
    const { view, ui } = this.#game;
    const cover = ui.root().querySelector('.cover');
    if (cover && view?.round !== 1) settle(cover);
    ui.moveFocus();
  }

  /** The word, if it is on show. A replay shows it throughout, as nobody is being tested. */
  #shownWord(view: SpacemanView): string | null {
    const isLooking = view.spelling?.cue === 'look' && !this.#field.progress.isCovered;
    return isLooking || this.#game.status === 'watching' ? (view.spelling?.prompt ?? null) : null;
  }

  #prompt(view: SpacemanView): string {
    const game = this.#game;
    if (game.status === 'watching') return game.text('writePrompt');
    if (this.#shownWord(view)) return game.text(LOOK_PROMPTS[game.options?.cue ?? 'look']);
    const prompt = game.text(this.#isHeard ? 'listenPrompt' : 'writePrompt');
    return game.options?.capitals ? `${prompt} ${game.text('capitalsCount')}` : prompt;
  }

  get #isHeard(): boolean {
    return this.#game.view?.spelling?.cue === 'listen';
  }

  get #lastMarks(): readonly SpellingMark[] | undefined {
    const state = this.#game.current?.state;
    return state && markAttempts(state).at(-1);
  }

  get #soFar(): string {
    const { draft } = this.#field.progress;
    return draft
      ? this.#game.text('soFar', { letters: this.#letters(draft) })
      : this.#game.text('nothingWritten');
  }

  #letters(text: string): string {
    const characters = text.match(/\P{M}\p{M}*/gu) ?? [];
    return characters.map((character) => sayCharacter(this.#game, character)).join(', ');
  }

  #cover(): void {
    const game = this.#game;
    this.#field.write('');
    // What was last said spells the word out.
    game.cues.forgetSpeech();
    game.cues.give({ say: game.text('writePrompt') });
    game.ui.moveFocus();
  }

  #edit(change: () => void): void {
    change();
    this.#game.cues.give({ say: this.#soFar });
  }

  #word(word: string): TemplateResult {
    return html`<p
      class="spelled"
      part="word"
      dir="auto"
      translate="no"
      lang=${this.#game.wordsLanguage}
      .style=${`--across:${word.length}`}
    >
      ${word}
    </p>`;
  }

  #writing(): Content {
    const game = this.#game;
    if (game.status === 'watching') return nothing;
    const field = this.#field;
    const check = (): void => game.dispatch({ type: 'spell', text: field.progress.draft });
    return html`<div class="writing">
      ${field.render()}
      ${tool(game.text('erase'), ICONS.erase, () => this.#edit(() => field.erase()), { repeats: true })}
      ${button(game.text('check'), check, { kind: 'main starts' })}
    </div>`;
  }
}
