import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { optionProperties, type OptionProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController } from '../shell/controller.js';
import { GameElement } from '../shell/game-element.js';
import type { Messages } from '../shell/messages.js';
import type { StepOf } from '../shell/parts.js';
import { shellStyles } from '../shell/styles.js';
import {
  loadSpaceman,
  SPACEMAN_OPTIONS,
  type OwnWord,
  type Spaceman,
  type SpacemanOptions,
  type SpacemanView,
} from '@orbit-arcade/spaceman-core';
import { CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { Meaning } from '../shell/meaning.js';
import { Typing } from '../shell/typing.js';
import { artStyles } from './art-styles.js';
import { decidedCue, letterCue } from './cues.js';
import { palette } from './palette.js';
import { capital, clearPrinted } from './report.js';
import { summary, type Controller } from './speech.js';
import { settings, stage, type Board } from './template.js';
import { MESSAGES } from './messages.js';
import { keyStyles } from './key-styles.js';
import { resultsStyles } from './results-styles.js';
import { styles } from './styles.js';

/** Every text of the game, by name. */
export type SpacemanMessages = Messages<keyof typeof MESSAGES>;

function hasMessage(name: string): name is keyof typeof MESSAGES {
  return name in MESSAGES;
}

/**
 * Guess the word, one letter at a time, to launch the rocket.
 *
 * @tag spaceman-game
 * @csspart scene - The launch site.
 * @csspart word - The blanks.
 * @csspart key - A letter key.
 */
export class SpacemanGame extends GameElement<Spaceman> implements OptionProperties<typeof SPACEMAN_OPTIONS> {
  static override styles: CSSResultGroup = [
    shellStyles,
    palette,
    styles,
    keyStyles,
    resultsStyles,
    artStyles,
  ];
  static override properties: PropertyDeclarations = optionProperties(SPACEMAN_OPTIONS);

  /** Which pool the words come from. */
  declare difficulty: SpacemanOptions['difficulty'] | undefined;
  /** Letters in a word: 4 to 10, or `any`. */
  declare length: SpacemanOptions['length'] | undefined;
  /** Time for each word: 10 to 600, or `none`. */
  declare seconds: SpacemanOptions['seconds'] | undefined;
  /** Words in a game: 1 to 200, or `streak`. */
  declare rounds: SpacemanOptions['rounds'] | undefined;
  /** Your own list of up to 200 words. */
  declare words: readonly (string | OwnWord)[] | string | undefined;
  /** The language of your list, such as `es`. */
  declare language: string | undefined;
  /** Replaces any text. */
  declare messages: SpacemanMessages | undefined;

  readonly #game: Controller = new GameController(this, {
    load: loadSpaceman,
    options: SPACEMAN_OPTIONS,
    fonts: [TITLE_FONT, CONTROL_FONT],
    messages: MESSAGES,
    summary: () => summary(this.#game),
    onReset: () => this.#onReset(),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event, target) => this.#onKey(event, target),
  });
  readonly #typing = new Typing((letter) => this.#game.dispatch({ type: 'guess', letter }));
  readonly #meaning = new Meaning(this.#game);
  #says: Board['says'];

  protected override render(): TemplateResult {
    const game = this.#game;
    return renderGame(game, {
      stage: stage({
        game,
        typing: this.#typing,
        meaning: this.#meaning,
        says: this.#says,
      }),
      settings: () => settings(game),
    });
  }

  /** A quick Enter may come before Next word has been drawn. */
  #onKey(event: KeyboardEvent, target: Element): void {
    const game = this.#game;
    const leadsOn = event.key === 'Enter' && !(target instanceof HTMLButtonElement);
    if (leadsOn && game.view?.phase === 'decided') game.dispatch({ type: 'next' });
    else this.#typing.key(event);
  }

  #onReset(): void {
    this.#says = undefined;
    this.#meaning.word = undefined;
    clearPrinted(this.#game);
  }

  #onPlay(): void {
    const game = this.#game;
    if (game.view?.phase !== 'guessing') return;
    this.#says = undefined;
    game.cues.give({ say: summary(game), interrupts: true });
    game.cues.whenAnswered(() => game.focus.moveOn());
  }

  /** A step's first event is its cause. A second one only says how the word was decided, as the view does. */
  #onStep({ events: [event], refused }: StepOf<Spaceman>): void {
    const game = this.#game;
    const { view } = game;
    if (!view) return;
    if (event && view.answer) this.#onDecided(view, event.type === 'time-up');
    else if (event && 'letter' in event) this.#onLetter(view, event.type, event.letter);
    else if (event) this.#onPlay();
    else if (refused && hasMessage(refused)) {
      this.#says = { text: game.text(refused), tone: '' };
      game.cues.give({ say: this.#says.text });
    }
  }

  #onLetter(view: SpacemanView, type: 'hit' | 'miss' | 'hint', letter: string): void {
    const game = this.#game;
    const tone = type === 'miss' ? 'miss' : 'hit';
    const text = game.text(type === 'hint' ? 'hinted' : type, { letter: capital(letter) });
    this.#says = { text, tone, letter };
    game.cues.give(letterCue(game, view, type, text));
  }

  #onDecided(view: SpacemanView, isTimeUp: boolean): void {
    const game = this.#game;
    this.#says = isTimeUp ? { text: game.text('timeUp'), tone: 'miss' } : undefined;
    if (isTimeUp) game.presenter.settle();
    game.cues.give(decidedCue(game, view, this.#says?.text ?? ''));
    game.cues.whenAnswered(() => game.focus.moveOn());
  }
}
