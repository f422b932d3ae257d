import { icon, ICONS } from '@orbit-arcade/elements/design';
import type { Recording } from '@orbit-arcade/game-kit';
import { html, type TemplateResult } from 'lit';
import type { GameElement } from '../../game-host/game-element.js';
import { locale } from '../../i18n/locale.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { replayText } from './messages/index.js';

const SPEEDS = [0.5, 1, 1.25, 2, 4, 8];
const FRAME = 50;
/** In milliseconds of game time. */
const SHOWN_AROUND_A_MOVE = 1500;
const HURRIED_STRIDE = 900;
const SCRUBBER_STEPS = 200;

function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Play, pause, speed and a scrubber for a recording in a game's element. */
export class ReplayControls extends Panel {
  readonly #game: GameElement;
  readonly #recording: Recording;
  readonly #fastest: number;
  #at = 0;
  #speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameElement, recording: Recording, fastest = Infinity) {
    super();
    this.#fastest = fastest;
    this.#game = game;
    this.#recording = recording;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.requestUpdate();
  }

  #seek(at: number): void {
    this.#at = Math.min(at, this.#recording.elapsed);
    if (this.#at === this.#recording.elapsed) this.stop();
    // This closes any window over the replay, so that it never moves unseen.
    this.#game.resume();
    void this.#game.watch(this.#recording, this.#at);
    this.requestUpdate();
  }

  /** Long waits between moves are hurried through, unless the game flashes by itself in them. */
  get #stride(): number {
    const { moves, elapsed } = this.#recording;
    const last = moves.findLast(([at]) => at <= this.#at)?.[0] ?? 0;
    const next = moves.find(([at]) => at > this.#at)?.[0] ?? elapsed;
    // A game with a speed limit is showing its lights between moves, so it is never hurried.
    const mayHurry = this.#fastest === Infinity;
    const isIdle = mayHurry && Math.min(this.#at - last, next - this.#at) > SHOWN_AROUND_A_MOVE;
    return isIdle ? HURRIED_STRIDE : FRAME * this.#speed;
  }

  play(): void {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#seek(this.#at + this.#stride), FRAME);
    this.#seek(this.#at === this.#recording.elapsed ? 0 : this.#at);
  }

  protected override render(): TemplateResult {
    const isPlaying = this.#timer !== undefined;
    const { elapsed } = this.#recording;
    const speeds = SPEEDS.filter((speed) => speed <= this.#fastest).map(
      (speed) =>
        html`<option value=${speed} ?selected=${speed === 1}>
          ${replayText.times({ speed: speed.toLocaleString(locale()) })}
        </option>`,
    );
    return html`<button
        class="tool"
        aria-label=${isPlaying ? replayText.pause : replayText.play}
        @click=${() => (isPlaying ? this.stop() : this.play())}
      >
        ${icon(isPlaying ? ICONS.pause : ICONS.play)}
      </button>
      <input
        type="range"
        aria-label=${replayText.position}
        aria-valuetext=${replayText.positionOf({ at: minutesAndSeconds(this.#at), length: minutesAndSeconds(elapsed) })}
        max=${SCRUBBER_STEPS}
        .value=${String(elapsed && (this.#at / elapsed) * SCRUBBER_STEPS)}
        @input=${(event: Event) => this.#seek((Number(valueOf(event)) / SCRUBBER_STEPS) * elapsed)}
      />
      <span>${minutesAndSeconds(this.#at)}</span>
      <select
        aria-label=${replayText.speed}
        @change=${(event: Event) => (this.#speed = Number(valueOf(event)))}
      >
        ${speeds}
      </select>`;
  }
}

customElements.define('replay-controls', ReplayControls);
