import {
  loadWordfinder,
  WORDFINDER_OPTIONS,
  type Wordfinder,
  type WordfinderEvent,
  type WordfinderOptions,
  type WordfinderView,
} from '@orbit-arcade/wordfinder-core';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { SCREEN_FONT, TILE_FONT } from '../../chrome/fonts.js';
import {
  chromeStyles,
  GameElement,
  hostGame,
  optionProperties,
  pop,
  type MoveResultOf,
} from '../../host/index.js';
import { Typing } from '../../chrome/typing.js';
import type { Messages } from '../../host/game-element.js';
import { Meaning } from '../../host/meaning.js';
import type { OptionProperties } from '../../input/attributes.js';
import { correctCue, refusalCue, TILES_ARRIVE } from './cues.js';
import { outcomeText, rackText, spell, summary, type WordfinderContext } from './descriptions.js';
import { examples } from './examples.js';
import { texts, type MessageName } from './messages/index.js';
import { palette } from './palette.js';
import { review } from './results.js';
import { screenStyles } from './screen-styles.js';
import { slotStyles } from './slot-styles.js';
import { sounds } from './sounds.js';
import { styles } from './styles.js';
import { finishQuestion, help, settings, stage } from './template.js';
import { tileStyles } from './tile-styles.js';
import { Tiles } from './tiles.js';

const CLEARED_RACK_TIME = 2500;

/** Every text of the game, by name. */
export type WordfinderMessages = Messages<MessageName>;

/**
 * Make words from a rack of tiles before time runs out.
 *
 * @tag wordfinder-game
 * @csspart tile - A place in the rack.
 * @csspart holder - A place in the word.
 * @csspart clock - The clock.
 * @csspart rank - The rank, and the way to the next.
 * @csspart scores - Score, words and best.
 */
export class WordfinderGame
  extends GameElement<Wordfinder>
  implements OptionProperties<typeof WORDFINDER_OPTIONS>
{
  static override styles: CSSResultGroup = [
    chromeStyles,
    palette,
    styles,
    slotStyles,
    tileStyles,
    screenStyles,
  ];
  static override properties: PropertyDeclarations = optionProperties(WORDFINDER_OPTIONS);

  /** `ten` words of each rack, or `all` the common words of one. */
  declare goal: WordfinderOptions['goal'];
  /** Tiles in a rack: 7 or 8. */
  declare letters: WordfinderOptions['letters'] | undefined;
  /** The timer: 3, 5, 10 or `none`. */
  declare minutes: WordfinderOptions['minutes'] | undefined;
  /** With the goal `all`: the letters to deal. */
  declare rack: string | undefined;
  /** Extra words that score. */
  declare allow: readonly string[] | string | undefined;
  /** Words that neither score nor show. */
  declare ban: readonly string[] | string | undefined;
  /** Replaces any text. */
  declare messages: WordfinderMessages | undefined;

  readonly #game: WordfinderContext = hostGame(this, {
    load: loadWordfinder,
    sounds,
    options: WORDFINDER_OPTIONS,
    dailies: () => import('./dailies.js'),
    fonts: [TILE_FONT, SCREEN_FONT],
    texts,
    helpSeenPreference: 'seenHelp',
    summary: (): string => summary(this.#game, this.#tiles.tray),
    onReset: () => this.#onReset(),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event, target) => this.#onKey(event, target),
  });
  readonly #tiles = new Tiles(this.#game);
  readonly #typing = new Typing(
    (letter) => this.#tiles.move({ type: 'type', letter, alphabet: this.#game.current?.game.alphabet }),
    () => this.#tiles.move({ type: 'take-back' }),
  );
  readonly #meaning = new Meaning(this, this.#game);
  /** The view before the latest step, to tell what a word has changed. */
  #before: WordfinderView | null = null;
  /** The words of a rack that has just been cleared. They stay on show until a tile is placed. */
  #lastTen: readonly string[] | undefined;

  protected override render(): TemplateResult {
    const game = this.#game;
    const tiles = this.#tiles;
    const lastTen = tiles.isRackUnused ? this.#lastTen : undefined;
    return game.ui.frame({
      stage: stage({ game, tiles, typing: this.#typing, lastTen }),
      showsNotices: !!game.view && !game.outcome,
      settings: () => settings(game),
      examples: () => examples(game),
      help: () => help(game),
      windows: { review: () => review(game, this.#meaning), askToFinish: () => finishQuestion(game) },
    });
  }

  #onKey(event: KeyboardEvent, target: Element): void {
    if (this.#game.status !== 'playing') return;
    if (event.key === 'Enter' && !(target instanceof HTMLButtonElement)) {
      event.preventDefault();
      this.#tiles.check();
      return;
    }
    this.#typing.key(event);
    // Whoever types expects the next Enter to check the word, whichever button had focus.
    if (event.defaultPrevented) this.#game.ui.moveFocus();
  }

  #onReset(): void {
    this.#before = this.#game.view;
    this.#lastTen = undefined;
    this.#meaning.word = undefined;
    this.#tiles.forget();
  }

  #onPlay(): void {
    const game = this.#game;
    game.cues.give({ say: rackText(game, this.#tiles.tray), sound: 'start', motions: [TILES_ARRIVE] });
  }

  #onStep({ events, refused }: MoveResultOf<Wordfinder>): void {
    const game = this.#game;
    const { view } = game;
    if (refused === 'not-a-word' || refused === 'too-short' || refused === 'already-found')
      game.cues.give(refusalCue(game, refused));
    if (refused === 'nothing-to-hint')
      game.cues.give({ notice: { kind: 'tip', title: game.text(refused), text: '' } });
    if (events.length > 0) this.#lastTen = undefined;
    if (view) for (const event of events) this.#onEvent(event, view);
    this.#before = view;
  }

  #onEvent(event: WordfinderEvent, view: WordfinderView): void {
    const game = this.#game;
    const { cues, outcome } = game;
    switch (event.type) {
      case 'correct':
        return this.#onCorrect(event, view);
      case 'new-rack':
        return cues.give({ say: rackText(game, this.#tiles.tray), motions: [TILES_ARRIVE] });
      case 'hint': {
        const { length = 0, pattern = [] } = view.slots[event.slot] ?? {};
        const say = game.text('hinted', { count: length, letters: spell(pattern.join('')) });
        return cues.give({ say, later: [pop(`.slot:nth-child(${event.slot + 1})`, { duration: 600 })] });
      }
      case 'time-up':
      case 'finished': {
        if (!outcome || game.status === 'watching') return;
        const notice = { kind: event.type, title: game.text(event.type), text: outcomeText(game, outcome) };
        const sound = event.type === 'time-up' ? 'timeUp' : 'fanfare';
        return cues.give({ notice, sound, later: view.rank?.step ? [pop('.medal', { duration: 900 })] : [] });
      }
    }
  }

  /** A cleared rack's words stay for a moment, or until the player goes on. */
  #showTen(words: readonly string[]): void {
    this.#lastTen = words;
    setTimeout(() => {
      if (this.#lastTen === words) this.#lastTen = undefined;
      this.requestUpdate();
    }, CLEARED_RACK_TIME);
  }

  #onCorrect(event: Extract<WordfinderEvent, { type: 'correct' }>, view: WordfinderView): void {
    const game = this.#game;
    const before = this.#before ?? view;
    const feats = {
      clearsRack: !view.found.includes(event.word) && before.found.length === before.goal - 1,
      isRankUp: (view.rank?.step ?? 0) > (before.rank?.step ?? 0),
      isExtra: view.slots.length > 0 && !view.slots.some(({ pattern }) => pattern.join('') === event.word),
    };
    if (feats.clearsRack) this.#showTen([...before.found, event.word]);
    if (game.status === 'watching') this.#tiles.act(event.word);
    game.cues.give(correctCue(game, view, event, feats));
  }
}
