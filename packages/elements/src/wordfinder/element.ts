import type { Recording } from '@orbit-arcade/game-kit';
import { LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { option, SHARED_PROPERTIES, type SharedProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController, type ChangeOf } from '../shell/controller.js';
import type { Messages } from '../shell/messages.js';
import { shellStyles } from '../shell/styles.js';
import {
  loadWordfinder,
  type Wordfinder,
  type WordfinderOptions,
  type WordfinderView,
} from '@orbit-arcade/wordfinder-core';
import { preferenceRadios } from '../shell/controls.js';
import { BODY_FONT, CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { Meaning } from '../shell/meaning.js';
import { Typing } from '../shell/typing.js';
import { outcomeText, rackText, summary, type Controller } from './speech.js';
import { review, settings, stage } from './template.js';
import { Tiles } from './tiles.js';
import { MESSAGES } from './messages.js';
import { SOUNDS } from './sounds.js';
import { styles } from './styles.js';

/** Every text of the game, by name. */
export type WordfinderMessages = Messages<keyof typeof MESSAGES>;

/**
 * Make words from a rack of tiles before time runs out.
 *
 * @tag wordfinder-game
 * @csspart tile - A place in the rack.
 * @csspart holder - A place in the word.
 * @csspart clock - The clock.
 * @csspart scores - Score, words and best.
 */
export class WordfinderGame extends LitElement implements SharedProperties {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override styles: CSSResultGroup = [shellStyles, styles];
  static override properties: PropertyDeclarations = {
    ...SHARED_PROPERTIES,
    letters: option('value'),
    minutes: option('value'),
    allow: option('list'),
    ban: option('list'),
  };

  /** Tiles in a rack: 7 or 8. */
  declare letters: WordfinderOptions['letters'] | undefined;
  /** The timer: 3, 5, 10 or `none`. */
  declare minutes: WordfinderOptions['minutes'] | undefined;
  /** Extra words that score. */
  declare allow: readonly string[] | string | undefined;
  /** Words that neither score nor show. */
  declare ban: readonly string[] | string | undefined;

  declare seed: SharedProperties['seed'];
  declare nextSeed: SharedProperties['nextSeed'];
  declare edition: SharedProperties['edition'];
  declare sound: SharedProperties['sound'];
  declare practice: SharedProperties['practice'];
  declare storage: SharedProperties['storage'];
  declare storageKey: SharedProperties['storageKey'];
  declare messages: WordfinderMessages | undefined;

  readonly #game: Controller = new GameController(this, {
    load: loadWordfinder,
    fonts: [TITLE_FONT, CONTROL_FONT, BODY_FONT],
    messages: MESSAGES,
    onReset: () => this.#onReset(),
    onChange: (change) => this.#onChange(change),
  });
  readonly #tiles = new Tiles(this.#game);
  readonly #typing = new Typing(
    (letter) => this.#tiles.move({ type: 'type', letter }),
    () => this.#tiles.move({ type: 'take-back' }),
  );
  readonly #meaning = new Meaning(this.#game);
  #celebrates = false;

  /** What the player may see, or `null` before a game. */
  get view(): WordfinderView | null {
    return this.#game.view;
  }

  /** The game so far, or `null` before one. */
  get recording(): Recording | null {
    return this.#game.recording;
  }

  /** The next game's options, the player's choices included, or `null` until `game-ready`. */
  get options(): WordfinderOptions | null {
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
    const tiles = this.#tiles;
    return renderGame(game, {
      stage: stage({ game, tiles, typing: this.#typing, celebrates: this.#celebrates }),
      settings: () => settings(game),
      summary: () => summary(game, tiles.tray),
      help: () => preferenceRadios(game, 'oneTap'),
      windows: { review: () => review(game, this.#meaning) },
      onKey: (event) => this.#onKey(event),
    });
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#game.isRunning) return;
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!event.repeat) this.#tiles.check();
      return;
    }
    this.#typing.key(event);
    // Whoever types expects the next Enter to check the word, whichever button had focus.
    if (event.defaultPrevented) this.#game.focus.moveOn();
  }

  #onReset(): void {
    const { current, preferences, windows } = this.#game;
    this.#celebrates = false;
    this.#tiles.clear();
    if (!this.hasUpdated && !current && !preferences.isOn('seenHelp')) windows.name = 'help';
  }

  #onChange({ action, events, refused }: ChangeOf<Wordfinder>): void {
    const game = this.#game;
    const { voice, preferences, outcome } = game;
    if (refused === 'not-a-word' || refused === 'too-short' || refused === 'already-found') {
      preferences.play(SOUNDS.incorrect);
      voice.notify({ kind: refused, title: game.text(refused), text: '' });
    }
    for (const event of events) {
      if (event.type === 'correct') {
        this.#celebrates = event.usesEveryTile;
        if (game.watching) this.#tiles.act(event.word);
        preferences.play(SOUNDS.correct);
        voice.notify({
          kind: 'correct',
          title: game.text(event.usesEveryTile ? 'everyTile' : 'correct', { points: event.points }),
          text: '',
        });
      } else if (event.type === 'new-rack') voice.announce(rackText(game, this.#tiles.tray));
      else if (outcome && !game.watching) {
        this.#celebrates = false;
        preferences.play(SOUNDS.timeUp);
        voice.notify({ kind: event.type, title: game.text(event.type), text: outcomeText(game, outcome) });
      }
    }
    if (!action && events.length === 0 && game.isRunning) {
      preferences.play(SOUNDS.start);
      voice.announce(rackText(game, this.#tiles.tray));
    }
  }
}
