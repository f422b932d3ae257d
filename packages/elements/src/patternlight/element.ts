import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { optionProperties, type OptionProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController } from '../shell/controller.js';
import { GameElement } from '../shell/game-element.js';
import type { Messages } from '../shell/messages.js';
import type { StepOf } from '../shell/parts.js';
import { shellStyles } from '../shell/styles.js';
import {
  createPatternLight,
  PATTERNLIGHT_OPTIONS,
  type PatternLight,
  type PatternLightEvent,
  type PatternLightOptions,
} from '@orbit-arcade/patternlight-core';
import { BODY_FONT, CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { PADS } from './art.js';
import { sequenceText, summary, type Controller } from './speech.js';
import { settings, stage } from './template.js';
import { MESSAGES } from './messages.js';
import { SOUNDS } from './sounds.js';
import { styles } from './styles.js';

const STEADY_TIME = 300;
const GLOW_TIME = 220;
const LESSON_LEVELS = 2;

/** Every text of the game, by name. */
export type PatternLightMessages = Messages<keyof typeof MESSAGES>;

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
  static override styles: CSSResultGroup = [shellStyles, styles];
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

  readonly #game: Controller = new GameController(this, {
    load: createPatternLight,
    options: PATTERNLIGHT_OPTIONS,
    fonts: [TITLE_FONT, CONTROL_FONT, BODY_FONT],
    messages: MESSAGES,
    summary: () => summary(this.#game),
    onReset: () => (this.#hasLearned = false),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event) => this.#onKey(event),
  });
  #pressed: number | null = null;
  #lastPress = { pad: -1, at: 0 };
  #glowTimer: ReturnType<typeof setTimeout> | undefined;
  #hasLearned = false;

  protected override render(): TemplateResult {
    const game = this.#game;
    return renderGame(game, {
      stage: stage({
        game,
        pressed: this.#pressed,
        hasLearned: this.#hasLearned,
        press: (pad) => this.#press(pad),
      }),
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
    if (game.isWatching || (isTremor && game.preferences.isOn('steadyHands'))) return;
    this.#lastPress = { pad, at };
    if (game.isUnderWay) game.dispatch({ type: 'press', pad });
    else this.#glow(pad);
  }

  #glow(pad: number | null): void {
    clearTimeout(this.#glowTimer);
    this.#pressed = pad;
    this.requestUpdate();
    if (pad === null) return;
    this.#game.preferences.play(SOUNDS.pads[pad] ?? []);
    this.#glowTimer = setTimeout(() => this.#glow(null), GLOW_TIME);
  }

  #onPlay(): void {
    const game = this.#game;
    const { view } = game;
    if (view?.phase !== 'watching') return;
    game.announcer.announce(`${game.text('level')} ${view.level}. ${game.text('watch')}.`);
  }

  #onStep({ action, events }: StepOf<PatternLight>): void {
    const game = this.#game;
    // Resuming makes a `reshow` move, and `onPlay` has announced that showing already.
    for (const event of events) if (event.type !== 'watch' || !action) this.#onEvent(event);
    const hasLearned = (game.view?.level ?? 0) > LESSON_LEVELS;
    if (game.isLesson && (hasLearned || game.outcome)) this.#endLesson(hasLearned);
  }

  #onEvent(event: PatternLightEvent): void {
    const game = this.#game;
    const { announcer, preferences, view } = game;
    switch (event.type) {
      case 'watch':
        return this.#onPlay();
      case 'light':
        return preferences.play(SOUNDS.pads[event.pad] ?? []);
      case 'your-turn':
        return announcer.announce(sequenceText(game));
      case 'press':
        if (view?.phase === 'repeating') announcer.announce(String(view.repeated));
        return this.#glow(event.pad);
      case 'right':
        return announcer.announce(game.text('right'));
      case 'wrong':
        preferences.play(SOUNDS.miss);
        return announcer.announce(summary(game));
    }
  }

  #endLesson(hasLearned: boolean): void {
    const game = this.#game;
    game.quit();
    game.presenter.settle();
    game.focus.moveOn();
    this.#hasLearned = hasLearned;
    if (hasLearned) game.announcer.announce(game.text('lessonDone'));
  }
}
