import type { Recording } from '@orbit-arcade/game-kit';
import { LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { option, SHARED_PROPERTIES, type SharedProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController, type ChangeOf } from '../shell/controller.js';
import type { Messages } from '../shell/messages.js';
import { shellStyles } from '../shell/styles.js';
import {
  loadSpaceman,
  type OwnWord,
  type Spaceman,
  type SpacemanOptions,
  type SpacemanView,
} from '@orbit-arcade/spaceman-core';
import { CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { Meaning } from '../shell/meaning.js';
import { Typing } from '../shell/typing.js';
import { artStyles } from './art-styles.js';
import { capital, clearPrinted } from './results.js';
import { Scene } from './scene.js';
import { spell, summary, type Controller } from './speech.js';
import { settings, stage, type Board } from './template.js';
import { MESSAGES } from './messages.js';
import { SOUNDS } from './sounds.js';
import { styles } from './styles.js';

/** Every text of the game, by name. */
export type SpacemanMessages = Messages<keyof typeof MESSAGES>;

/**
 * Guess the word, one letter at a time, to launch the rocket.
 *
 * @tag spaceman-game
 * @csspart scene - The launch site.
 * @csspart word - The blanks.
 * @csspart key - A letter key.
 */
export class SpacemanGame extends LitElement implements SharedProperties {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override styles: CSSResultGroup = [shellStyles, styles, artStyles];
  static override properties: PropertyDeclarations = {
    ...SHARED_PROPERTIES,
    difficulty: option('value'),
    length: option('value'),
    seconds: option('value'),
    rounds: option('value'),
    words: option('list'),
    language: option('text'),
  };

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

  declare seed: SharedProperties['seed'];
  declare nextSeed: SharedProperties['nextSeed'];
  declare edition: SharedProperties['edition'];
  declare sound: SharedProperties['sound'];
  declare practice: SharedProperties['practice'];
  declare storage: SharedProperties['storage'];
  declare storageKey: SharedProperties['storageKey'];
  declare messages: SpacemanMessages | undefined;

  readonly #game: Controller = new GameController(this, {
    load: loadSpaceman,
    fonts: [TITLE_FONT, CONTROL_FONT],
    messages: MESSAGES,
    onReset: () => {
      this.#says = this.#meaning.word = undefined;
      clearPrinted(this.#game);
    },
    onChange: (change) => this.#onChange(change),
  });
  readonly #typing = new Typing((letter) => this.#game.dispatch({ type: 'guess', letter }));
  readonly #meaning = new Meaning(this.#game);
  readonly #scene = new Scene(this.#game);
  #says: Board['says'];

  /** What the player may see, or `null` before a game. */
  get view(): SpacemanView | null {
    return this.#game.view;
  }

  /** The game so far, or `null` before one. */
  get recording(): Recording | null {
    return this.#game.recording;
  }

  /** The next game's options, the player's choices included, or `null` until `game-ready`. */
  get options(): SpacemanOptions | null {
    return this.#game.nextOptions;
  }

  /** Begins a game, or resumes the one under way. Rejects if the game cannot be played. */
  start(): Promise<void> {
    return this.#game.start();
  }

  pause(): void {
    this.#game.pause();
  }

  resume(): void {
    this.#game.resume();
  }

  /** Ends the game and records nothing. */
  quit(): void {
    this.#game.quit();
  }

  /** Shows a recording as it stood at a game time, and records nothing. `null` stops watching. */
  watch(recording: Recording | null, at = 0): Promise<void> {
    return this.#game.watch(recording, at);
  }

  protected override render(): TemplateResult {
    const game = this.#game;
    return renderGame(game, {
      stage: stage({
        game,
        scene: this.#scene,
        typing: this.#typing,
        meaning: this.#meaning,
        says: this.#says,
      }),
      settings: () => settings(game),
      summary: () => summary(game),
      onKey: (event) => this.#typing.key(event),
    });
  }

  #onChange({ events: [event], refused }: ChangeOf<Spaceman>): void {
    const game = this.#game;
    const { view, voice, preferences } = game;
    if (!view || (view.answer && !event)) return;

    if (view.answer) {
      this.#says = event?.type === 'time-up' ? { text: game.text('timeUp'), tone: 'miss' } : undefined;
      preferences.play(view.result === 'won' ? SOUNDS.liftOff : SOUNDS.explosion);
      voice.announce(`${this.#says?.text ?? ''} ${summary(game)}`.trim());
      game.focus.moveOn();
    } else if (refused) {
      this.#says = { text: voice.text(refused), tone: '' };
      voice.announce(this.#says.text);
    } else if (event && 'letter' in event) {
      const tone = event.type === 'miss' ? 'miss' : 'hit';
      const text = game.text(event.type === 'hint' ? 'hinted' : tone, { letter: capital(event.letter) });
      const lives = event.type === 'hit' ? '' : ` ${game.text('livesLeft', { count: view.livesLeft })}.`;
      this.#says = { text, tone };
      preferences.play(SOUNDS[tone]);
      voice.announce(`${text}${tone === 'hit' ? ` ${spell(game, view)}.` : ''}${lives}`);
    } else if (!game.isPaused) {
      this.#says = undefined;
      voice.announce(summary(game));
      game.focus.moveOn();
    }
  }
}
