import type { Recording } from '@orbit-arcade/game-kit';
import { LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { option, SHARED_PROPERTIES, type SharedProperties } from '../shell/attributes.js';
import { renderGame } from '../shell/chrome.js';
import { GameController, type ChangeOf } from '../shell/controller.js';
import type { Messages } from '../shell/messages.js';
import { shellStyles } from '../shell/styles.js';
import {
  createPatternLight,
  type PatternLight,
  type PatternLightOptions,
  type PatternLightView,
} from '@orbit-arcade/patternlight-core';
import { BODY_FONT, CONTROL_FONT, TITLE_FONT } from '../shell/fonts.js';
import { PADS } from './art.js';
import { summary, type Controller } from './speech.js';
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
export class PatternLightGame extends LitElement implements SharedProperties {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override styles: CSSResultGroup = [shellStyles, styles];
  static override properties: PropertyDeclarations = {
    ...SHARED_PROPERTIES,
    sequence: option('value'),
    order: option('value'),
    pace: option('value'),
    regain: option('value'),
  };

  /** `fresh` or `growing`. */
  declare sequence: PatternLightOptions['sequence'] | undefined;
  /** `forward` or `reverse`. */
  declare order: PatternLightOptions['order'] | undefined;
  /** `calm`, `normal` or `brisk`. */
  declare pace: PatternLightOptions['pace'] | undefined;
  /** Whether each success wins back a heart. */
  declare regain: boolean | undefined;

  declare seed: SharedProperties['seed'];
  declare nextSeed: SharedProperties['nextSeed'];
  declare edition: SharedProperties['edition'];
  declare sound: SharedProperties['sound'];
  declare practice: SharedProperties['practice'];
  declare storage: SharedProperties['storage'];
  declare storageKey: SharedProperties['storageKey'];
  declare messages: PatternLightMessages | undefined;

  readonly #game: Controller = new GameController(this, {
    load: createPatternLight,
    fonts: [TITLE_FONT, CONTROL_FONT, BODY_FONT],
    messages: MESSAGES,
    onReset: () => (this.#hasLearned = false),
    onChange: (change) => this.#onChange(change),
  });
  #pressed: number | null = null;
  #lastPress = { pad: -1, at: 0 };
  #glowTimer: ReturnType<typeof setTimeout> | undefined;
  #hasLearned = false;

  /** What the player may see, or `null` before a game. */
  get view(): PatternLightView | null {
    return this.#game.view;
  }

  /** The game so far, or `null` before one. */
  get recording(): Recording | null {
    return this.#game.recording;
  }

  /** The next game's options, the player's choices included, or `null` until `game-ready`. */
  get options(): PatternLightOptions | null {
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
        pressed: this.#pressed,
        hasLearned: this.#hasLearned,
        press: (pad) => this.#press(pad),
      }),
      settings: () => settings(game),
      summary: () => summary(game),
      onKey: (event) => this.#onKey(event),
    });
  }

  #onKey(event: KeyboardEvent): void {
    const pad = PADS.findIndex(
      ({ keys }) => event.key.length === 1 && keys.includes(event.key.toLowerCase()),
    );
    if (pad >= 0 || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (pad >= 0 && !event.repeat) this.#press(pad);
  }

  #press(pad: number): void {
    const game = this.#game;
    const at = performance.now();
    const isTremor = pad === this.#lastPress.pad && at - this.#lastPress.at < STEADY_TIME;
    if (game.watching || (isTremor && game.preferences.isOn('steadyHands'))) return;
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

  #onChange({ action, events }: ChangeOf<PatternLight>): void {
    const game = this.#game;
    const { voice, preferences, view } = game;
    if (view?.phase === 'watching' && !game.isPaused && (!action || events.length > 0)) {
      voice.announce(`${game.text('level')} ${view.level}. ${game.text('watch')}.`);
    }
    for (const event of events) {
      if (event.type === 'light') {
        preferences.play(SOUNDS.pads[event.pad] ?? []);
      } else if (event.type === 'your-turn') {
        // Speech cannot keep up with the lights, so the sequence is one sentence, read at the listener's own pace.
        const shown = game.current?.state.pads.map((pad) => game.text(PADS[pad]?.colour ?? 'red')) ?? [];
        const backwards = game.options?.order === 'reverse' ? ` ${game.text('backwards')}` : '';
        voice.announce(`${shown.join(', ')}. ${game.text('yourTurn')}.${backwards}`);
      } else if (event.type === 'press') {
        this.#glow(event.pad);
        if (view?.phase === 'repeating') voice.announce(String(view.repeated));
      } else if (event.type === 'right') voice.announce(game.text('right'));
      else if (event.type === 'wrong') {
        preferences.play(SOUNDS.miss);
        voice.announce(summary(game));
      }
    }
    if (game.isLesson && view && (view.level > LESSON_LEVELS || game.outcome)) {
      game.quit();
      game.focus.moveOn();
      this.#hasLearned = view.level > LESSON_LEVELS;
      if (this.#hasLearned) voice.announce(game.text('lessonDone'));
    }
  }
}
