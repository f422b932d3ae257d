import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { optionProperties, type OptionProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController } from '../shell/controller.js';
import { GameElement } from '../shell/game-element.js';
import type { Messages } from '../shell/messages.js';
import type { StepOf } from '../shell/parts.js';
import { shellStyles } from '../shell/styles.js';
import {
  loadWordfinder,
  WORDFINDER_OPTIONS,
  type Wordfinder,
  type WordfinderEvent,
  type WordfinderOptions,
} from '@orbit-arcade/wordfinder-core';
import { BODY_FONT, CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { Meaning } from '../shell/meaning.js';
import { preferenceRadios } from '../shell/settings.js';
import { Typing } from '../shell/typing.js';
import type { WordfinderNoticeKind } from './notices.js';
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
export class WordfinderGame
  extends GameElement<Wordfinder>
  implements OptionProperties<typeof WORDFINDER_OPTIONS>
{
  static override styles: CSSResultGroup = [shellStyles, styles];
  static override properties: PropertyDeclarations = optionProperties(WORDFINDER_OPTIONS);

  /** Tiles in a rack: 7 or 8. */
  declare letters: WordfinderOptions['letters'] | undefined;
  /** The timer: 3, 5, 10 or `none`. */
  declare minutes: WordfinderOptions['minutes'] | undefined;
  /** Extra words that score. */
  declare allow: readonly string[] | string | undefined;
  /** Words that neither score nor show. */
  declare ban: readonly string[] | string | undefined;
  /** Replaces any text. */
  declare messages: WordfinderMessages | undefined;

  readonly #game: Controller = new GameController(this, {
    load: loadWordfinder,
    options: WORDFINDER_OPTIONS,
    fonts: [TITLE_FONT, CONTROL_FONT, BODY_FONT],
    messages: MESSAGES,
    helpSeenPreference: 'seenHelp',
    summary: (): string => summary(this.#game, this.#tiles.tray),
    onReset: () => this.#onReset(),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event, target) => this.#onKey(event, target),
  });
  readonly #tiles = new Tiles(this.#game);
  readonly #typing = new Typing(
    (letter) => this.#tiles.move({ type: 'type', letter }),
    () => this.#tiles.move({ type: 'take-back' }),
  );
  readonly #meaning = new Meaning(this.#game);
  #celebrates = false;

  protected override render(): TemplateResult {
    const game = this.#game;
    const tiles = this.#tiles;
    return renderGame(game, {
      stage: stage({ game, tiles, typing: this.#typing, celebrates: this.#celebrates }),
      settings: () => settings(game),
      help: () => preferenceRadios(game, 'oneTap'),
      windows: { review: () => review(game, this.#meaning) },
    });
  }

  #onKey(event: KeyboardEvent, target: Element): void {
    if (!this.#game.isRunning) return;
    if (event.key === 'Enter' && !(target instanceof HTMLButtonElement)) {
      event.preventDefault();
      this.#tiles.check();
      return;
    }
    this.#typing.key(event);
    // Whoever types expects the next Enter to check the word, whichever button had focus.
    if (event.defaultPrevented) this.#game.focus.moveOn();
  }

  #onReset(): void {
    this.#celebrates = false;
    this.#tiles.forget();
  }

  #onPlay(): void {
    const game = this.#game;
    game.preferences.play(SOUNDS.start);
    game.announcer.announce(rackText(game, this.#tiles.tray));
  }

  #onStep({ events, refused }: StepOf<Wordfinder>): void {
    const game = this.#game;
    if (refused === 'not-a-word' || refused === 'too-short' || refused === 'already-found') {
      game.preferences.play(SOUNDS.incorrect);
      this.#giveVerdict(refused, game.text(refused));
    }
    for (const event of events) this.#onEvent(event);
  }

  #onEvent(event: WordfinderEvent): void {
    const game = this.#game;
    const { announcer, preferences, outcome } = game;
    if (event.type === 'correct') {
      this.#celebrates = event.usesEveryTile;
      if (game.isWatching) this.#tiles.act(event.word);
      preferences.play(SOUNDS.correct);
      this.#giveVerdict(
        'correct',
        game.text(event.usesEveryTile ? 'everyTile' : 'correct', { points: event.points }),
      );
    } else if (event.type === 'new-rack') {
      announcer.announce(rackText(game, this.#tiles.tray));
    } else if (outcome && !game.isWatching) {
      this.#celebrates = false;
      preferences.play(SOUNDS.timeUp);
      announcer.notify({ kind: event.type, title: game.text(event.type), text: outcomeText(game, outcome) });
    }
  }

  #giveVerdict(kind: WordfinderNoticeKind, title: string): void {
    this.#game.announcer.notify({ kind, title, text: '' }, { isBrief: true, isGood: kind === 'correct' });
  }
}
