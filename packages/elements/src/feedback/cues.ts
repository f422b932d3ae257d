import { noChange, type LitElement, type ReactiveController } from 'lit';
import type { Notice } from '../lifecycle/events.js';
import type { Announcer, NoticeStyle } from './announcer.js';
import type { Motion } from './motion.js';
import { nextPaint } from './next-paint.js';
import { Speaker } from './speaker.js';

/** All that the player hears and sees move when something happens. */
export interface Cue<Sound extends string = string> {
  /** For a screen reader. */
  readonly say?: string | undefined;
  /** @internal It is shown and said, and comes before `say`. */
  readonly notice?: Notice<string> & NoticeStyle;
  /** The name of one of the game's sounds. */
  readonly sound?: Sound | undefined;
  readonly motions?: readonly Motion[];
  /** @internal Motions that wait until the answer to the key has been painted, and the rest drawn. */
  readonly later?: readonly Motion[];
  /** @internal Whether it ends the motions that are running. Each that runs out by itself costs a few frames of work. */
  readonly interrupts?: boolean;
}

interface CuedGame {
  readonly host: LitElement;
  readonly announcer: Announcer;
  readonly speaker: Speaker;
}

/**
 * The one path from what happens to speech, sound and motion. Templates and styles draw only resting poses, and
 * every motion leads to one, so with reduced motion they are simply left out.
 */
export class Cues implements ReactiveController {
  readonly #game: CuedGame;
  readonly #running = new Set<Animation>();
  #reducedMotion: MediaQueryList | undefined;
  #next: (() => Animation[])[] = [];
  #later: Motion[] = [];
  readonly #waiting: (() => void)[] = [];
  /** Whether the next drawing is only the answer to a move. */
  #isAnswering = false;

  constructor(game: CuedGame) {
    this.#game = game;
    game.host.addController(this);
  }

  give(cue: Cue): void {
    const { say, notice, sound, motions = [], later = [], interrupts = false } = cue;
    const { host, announcer, speaker } = this.#game;
    if (notice) announcer.notify(notice);
    if (say) announcer.announce(say);
    if (sound) speaker.play(sound);
    if (!host.hasUpdated || !host.isConnected || this.#reducedMotion?.matches) return;
    const next = motions.map((motion) => motion(host.renderRoot));
    if (interrupts) this.#next.unshift(this.#cancelRunning);
    this.#next.push(...next);
    this.#later.push(...later);
    host.requestUpdate();
  }

  /** Empties the live region, whose last words may give something away. */
  forgetSpeech(): void {
    this.#game.announcer.forget();
  }

  /** For a move that changes much of the screen. What is drawn `afterAnswer` waits a frame, so that they see the answer sooner. */
  answerFirst(): void {
    this.#isAnswering = true;
  }

  afterAnswer(draw: () => unknown): unknown {
    return this.#isAnswering ? noChange : draw();
  }

  /** For work that would hold up the answer, such as moving focus, which forces a layout. */
  whenAnswered(act: () => void): void {
    if (this.#isAnswering) this.#waiting.push(act);
    else act();
  }

  /** Puts everything at rest, and drops the motions that have not begun. */
  readonly stopMotion = (): void => {
    this.#next = [];
    this.#later = [];
    this.#cancelRunning();
  };

  readonly #cancelRunning = (): Animation[] => {
    for (const animation of this.#running) animation.cancel();
    return [];
  };

  hostConnected(): void {
    this.#reducedMotion = matchMedia('(prefers-reduced-motion)');
    this.#reducedMotion.addEventListener('change', this.stopMotion);
  }

  hostDisconnected(): void {
    this.#reducedMotion?.removeEventListener('change', this.stopMotion);
  }

  hostUpdated(): void {
    for (const begin of this.#next.splice(0)) this.#follow(begin());
    if (this.#isAnswering || this.#later.length > 0) void this.#drawTheRest();
  }

  async #drawTheRest(): Promise<void> {
    const { host } = this.#game;
    await nextPaint(host);
    const later = this.#later.splice(0);

    this.#isAnswering = false;
    for (const act of this.#waiting.splice(0)) act();
    this.#next.push(...later.map((motion) => motion(host.renderRoot)));
    host.requestUpdate();
  }

  #follow(animations: readonly Animation[]): void {
    for (const animation of animations) {
      this.#running.add(animation);
      animation.onfinish = animation.oncancel = () => this.#running.delete(animation);
    }
  }
}
