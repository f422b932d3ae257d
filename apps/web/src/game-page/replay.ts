import type { Recording } from '@orbit-arcade/game-kit';
import { html, type TemplateResult } from 'lit';
import { checkFinished } from '../checked.js';
import { readRecordings } from '../data/history.js';
import type { GameElement } from '../game-element.js';
import { LinkError, unpack } from '../links.js';
import { call } from '../scoreboard/api.js';
import { icon } from '../ui/icons.js';
import { Panel } from '../ui/panel.js';
import type { GamePage } from './page.js';
import { offerSharing } from './results.js';

const SPEEDS = [0.5, 1, 1.25, 2, 4, 8];
const FRAME = 50;

function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Play, pause, speed and a scrubber for a recording in a game's element. */
class ReplayControls extends Panel {
  readonly #element: GameElement;
  readonly #recording: Recording;
  readonly #fastest: number;
  #at = 0;
  #speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: GameElement, recording: Recording, fastest = Infinity) {
    super();
    this.#fastest = fastest;
    this.#element = element;
    this.#recording = recording;
  }

  #seek(at: number): void {
    this.#at = Math.min(at, this.#recording.elapsed);
    if (this.#at === this.#recording.elapsed) this.#stop();
    void this.#element.watch(this.#recording, this.#at);
    this.requestUpdate();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.requestUpdate();
  }

  #play(): void {
    if (this.#at === this.#recording.elapsed) this.#at = 0;
    this.#timer = setInterval(() => this.#seek(this.#at + FRAME * this.#speed), FRAME);
    this.#seek(this.#at);
  }

  protected override render(): TemplateResult {
    const isPlaying = this.#timer !== undefined;
    const { elapsed } = this.#recording;
    const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
    const speeds = SPEEDS.filter((speed) => speed <= this.#fastest);
    return html`<button
        class="tool"
        aria-label=${isPlaying ? 'Pause the replay' : 'Play the replay'}
        @click=${() => (isPlaying ? this.#stop() : this.#play())}
      >
        ${icon(isPlaying ? 'pause' : 'play')}
      </button>
      <input
        type="range"
        aria-label="Position in the replay"
        aria-valuetext="${minutesAndSeconds(this.#at)} of ${minutesAndSeconds(elapsed)}"
        max="200"
        .value=${String(elapsed && (this.#at / elapsed) * 200)}
        @input=${(event: Event) => this.#seek((valueOf(event) / 200) * elapsed)}
      />
      <span>${minutesAndSeconds(this.#at)}</span>
      <select aria-label="Speed" @change=${(event: Event) => (this.#speed = valueOf(event))}>
        ${speeds.map((speed) => html`<option value=${speed} ?selected=${speed === 1}>${speed}×</option>`)}
      </select>`;
  }
}

customElements.define('replay-controls', ReplayControls);

async function watch(page: GamePage, input: unknown, name?: string): Promise<void> {
  const { element, listing } = page;
  const finished = await checkFinished(listing, input);
  element.storageKey = 'replays';
  await element.watch(finished.recording);
  page.setHeading(`${name ?? 'Replay'}: ${listing.scoreName.toLowerCase()} ${finished.outcome.score}`);
  if (!name) offerSharing(page, finished);
  element.after(new ReplayControls(element, finished.recording, listing.fastestReplay?.(finished.mode)));
}

export async function watchLinked(page: GamePage, packed: string): Promise<void> {
  await watch(page, await unpack(packed));
}

export async function watchFromHistory(page: GamePage, id: string): Promise<void> {
  const recording = (await readRecordings(id)).get(id);
  if (!recording)
    throw new LinkError('This replay is not on this device. It may have been removed to make space.');
  await watch(page, recording);
}

/** A room's replay needs its owner's key, which follows the play's id. */
export async function watchFromScoreboard(page: GamePage, value: string): Promise<void> {
  const [id = '', key] = value.split('.');
  const { name, recording } = await call<{ name: string; recording: unknown }>(
    'GET',
    `replays/${encodeURIComponent(id)}`,
    key,
  );
  await watch(page, recording, name);
}
