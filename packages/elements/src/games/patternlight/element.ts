import {
  createPatternLight,
  PATTERNLIGHT_OPTIONS,
  type PatternLight,
  type PatternLightOptions,
} from '@orbit-arcade/patternlight-core';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { SCREEN_FONT } from '../../chrome/fonts.js';
import { chromeStyles } from '../../chrome/styles/index.js';
import { hostGame } from '../../host/controller.js';
import type { MoveResultOf } from '../../host/game-definition.js';
import { GameElement, type Messages } from '../../host/game-element.js';
import { optionProperties, type OptionProperties } from '../../input/attributes.js';
import { PADS } from './art.js';
import { cueFor, showingCue } from './cues.js';
import { isFresh, reshowText, summary, type Moment, type PatternLightContext } from './descriptions.js';
import { examples } from './examples.js';
import { texts, type MessageName } from './messages/index.js';
import { palette } from './palette.js';
import { sounds } from './sounds.js';
import { styles } from './styles.js';
import { LESSON, settings, stage } from './template.js';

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

  readonly #game: PatternLightContext = hostGame(this, {
    load: createPatternLight,
    sounds,
    options: PATTERNLIGHT_OPTIONS,
    fonts: [SCREEN_FONT],
    texts,
    emptyScore: 1,
    summary: () => summary(this.#game),
    pauseNote: () => this.#pauseNote(),
    onReset: () => (this.#moment = undefined),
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
      }),
      examples,
      settings: () => settings(game),
    });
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
    if (!game.isLesson) return;
    if (game.outcome) this.#repeatLesson();
    else if ((game.view?.level ?? 0) > LESSON_LEVELS) this.#endLesson();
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
