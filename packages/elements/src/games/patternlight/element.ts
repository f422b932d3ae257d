import {
  createPatternLight,
  PATTERNLIGHT_OPTIONS,
  type PatternLight,
  type PatternLightOptions,
} from '@orbit-arcade/patternlight-core';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { SCREEN_FONT } from '../../chrome/fonts.js';
import {
  chromeStyles,
  GameElement,
  hostGame,
  optionProperties,
  type MoveResultOf,
} from '../../host/index.js';
import type { Messages } from '../../host/game-element.js';
import type { OptionProperties } from '../../input/attributes.js';
import { PADS } from './art.js';
import { cueFor, showingCue } from './cues.js';
import {
  isFresh,
  levelPassed,
  reshowText,
  summary,
  type Moment,
  type PatternLightContext,
} from './descriptions.js';
import { examples } from './examples.js';
import { HeldClock } from './held-clock.js';
import { texts, type MessageName } from './messages/index.js';
import { palette } from './palette.js';
import { sounds } from './sounds.js';
import { styles } from './styles.js';
import { LESSON, settings, stage } from './template.js';
import { noteLevel, startOfTraining } from './usual-level.js';

const STEADY_TIME = 300;
const GLOW_TIME = 220;
const MISS_TIME = 2000;
const LESSON_LEVELS = 2;

/** Every text of the game, by name. */
export type PatternLightMessages = Messages<MessageName>;

/**
 * Watch four pads light up, then repeat the order.
 *
 * @tag patternlight-game
 * @csspart console - The console.
 * @csspart screen - Its screen.
 * @csspart pad - A pad.
 */
export class PatternLightGame
  extends GameElement<PatternLight>
  implements OptionProperties<typeof PATTERNLIGHT_OPTIONS>
{
  static override styles: CSSResultGroup = [chromeStyles, palette, styles];
  static override properties: PropertyDeclarations = optionProperties(PATTERNLIGHT_OPTIONS);

  /** `climb` until the hearts are gone, or `train` for ten turns. */
  declare goal: PatternLightOptions['goal'];
  /** Where training starts. Left out, it is near the player's usual level. */
  declare startLevel: number | undefined;
  /** `fresh` or `growing`. */
  declare sequence: PatternLightOptions['sequence'] | undefined;
  /** `forward` or `reverse`. */
  declare order: PatternLightOptions['order'] | undefined;
  /** `calm`, `normal` or `brisk`. */
  declare pace: PatternLightOptions['pace'] | undefined;
  /** Whether each success wins back a heart. */
  declare regain: boolean | undefined;
  /** Replaces any text. */
  declare messages: PatternLightMessages | undefined;

  /** It is held while a miss is on show. */
  readonly #clock = new HeldClock();
  readonly #game: PatternLightContext = hostGame(this, {
    load: createPatternLight,
    clock: this.#clock,
    suitPlayer: (options) => (this.startLevel ? {} : startOfTraining(this.#game, options)),
    sounds,
    options: PATTERNLIGHT_OPTIONS,
    dailies: () => import('./dailies.js'),
    fonts: [SCREEN_FONT],
    texts,
    emptyScore: 1,
    summary: () => summary(this.#game),
    pauseNote: () => this.#pauseNote(),
    onReset: () => this.#onReset(),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event) => this.#onKey(event),
  });
  #pressed: number | null = null;
  #lastPress = { pad: -1, at: 0 };
  #glowTimer: ReturnType<typeof setTimeout> | undefined;
  #moment: Moment;

  protected override render(): TemplateResult {
    const game = this.#game;
    return game.ui.frame({
      stage: stage({
        game,
        pressed: this.#pressed,
        moment: this.#moment,
        press: (pad) => this.#press(pad),
        goOn: this.#clock.isHeld ? () => this.#goOn() : undefined,
      }),
      examples,
      settings: () => settings(game),
    });
  }

  #onReset(): void {
    this.#moment = undefined;
    this.#clock.release();
  }

  /** Its button goes where the pads have the focus, so the stage ignores the presses that were already on their way. */
  #showMiss(): void {
    this.#clock.hold();
    this.#game.ui.settle();
    this.#game.ui.moveFocus();
  }

  #goOn(): void {
    this.#clock.release();
    this.requestUpdate();
    this.#game.ui.moveFocus();
  }

  #onKey(event: KeyboardEvent): void {
    const pad = PADS.findIndex(
      ({ keys }) => event.key.length === 1 && keys.includes(event.key.toLowerCase()),
    );
    if (pad < 0) return;
    event.preventDefault();
    if (!event.repeat) this.#press(pad);
  }

  #press(pad: number): void {
    const game = this.#game;
    const at = performance.now();
    const isTremor = pad === this.#lastPress.pad && at - this.#lastPress.at < STEADY_TIME;
    if (game.status === 'watching' || (isTremor && game.preferences.isOn('steadyHands'))) return;
    this.#lastPress = { pad, at };
    if (game.status === 'playing' || game.status === 'paused') return game.dispatch({ type: 'press', pad });
    this.#glow(pad);
    game.cues.give({ sound: `pad${pad}` });
  }

  #glow(pad: number | null): void {
    clearTimeout(this.#glowTimer);
    this.#pressed = pad;
    this.requestUpdate();
    if (pad !== null) this.#glowTimer = setTimeout(() => this.#glow(null), GLOW_TIME);
  }

  #pauseNote(): string {
    const game = this.#game;
    const { view } = game;
    if (game.isLesson || (view?.phase !== 'showing' && view?.phase !== 'repeating')) return '';
    if (view.reshowsLeft === 0) return game.text('resumesWithout');
    return game.text(isFresh(game) ? 'resumesFresh' : 'resumesSame');
  }

  #onPlay(): void {
    const game = this.#game;
    if (game.view?.phase === 'watching') game.cues.give(showingCue(game));
    if (game.view?.phase === 'wrong') this.#showMiss();
  }

  #onStep({ action, events }: MoveResultOf<PatternLight>): void {
    const game = this.#game;
    for (const event of events) {
      if (event.type === 'press') this.#glow(event.pad);
      if (event.type === 'watch') this.#moment = action ? 'reshow' : undefined;
      // A showing that a move has brought is a reshow. Any other begins a level.
      const isReshow = event.type === 'watch' && action;
      game.cues.give(isReshow ? { say: reshowText(game) } : cueFor(game, event));
    }
    const { view, outcome, status, isLesson } = game;
    if (status === 'playing' && events.at(-1)?.type === 'wrong') this.#showMiss();
    if (isLesson && outcome) this.#repeatLesson();
    else if (isLesson && (view?.level ?? 0) > LESSON_LEVELS) this.#endLesson();
    else if (status === 'ended' && outcome) noteLevel(game, levelPassed(game, outcome));
  }

  /** A lesson cannot be lost: once the right pad has been shown, it begins again. */
  #repeatLesson(): void {
    const game = this.#game;
    const ended = game.current;
    setTimeout(() => {
      if (game.current !== ended) return;
      if (game.isCovered || this.#isUnderHostsWindow) this.#repeatLesson();
      else void game.start(LESSON);
    }, MISS_TIME);
  }

  /** Such as the site's menu, of which the game is told only by a pause, and an ended lesson cannot be paused. */
  get #isUnderHostsWindow(): boolean {
    const dialog = document.querySelector('dialog:modal');
    return !!dialog && !dialog.contains(this) && !this.matches(':focus-within');
  }

  #endLesson(): void {
    const game = this.#game;
    game.quit();
    game.ui.settle();
    game.ui.moveFocus();
    this.#moment = 'learned';
    game.cues.give({ say: game.text('lessonDone') });
  }
}
