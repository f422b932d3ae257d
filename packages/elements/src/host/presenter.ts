import type { FocusKeeper } from '../chrome/focus.js';
import { resultsCue } from '../chrome/results-cue.js';
import type { Windows } from '../chrome/windows.js';
import type { Announcer } from '../feedback/announcer.js';
import type { Cues } from '../feedback/cues.js';
import type { Values } from '../i18n/format.js';
import { settle } from '../input/presses.js';
import { emitNotice, tellHost } from '../lifecycle/emit.js';
import type { GameError, LifecycleEvent } from '../lifecycle/state.js';
import type { GameDefinition } from './game-definition.js';

interface PresentedGame {
  readonly host: HTMLElement;
  readonly definition: GameDefinition;
  readonly announcer: Announcer;
  readonly cues: Cues;
  readonly focus: FocusKeeper;
  readonly windows: Windows;
  readonly isPaused: boolean;

  readonly isNewBest: boolean;
  text(name: string, values?: Values): string;
  retry(): void;
}

/** Turns what happens in a game's life into cues, focus and windows, and then into the host's events. */
export class Presenter {
  /** Whether the game on show came from another tab. */
  isFromElsewhere = false;
  readonly #game: PresentedGame;
  /** Whether anything has been said about a game. Before that, the live region may hold news of storage. */
  #hasSpoken = false;
  #stopSettling: (() => void) | undefined;

  constructor(game: PresentedGame) {
    this.#game = game;
  }

  present(event: LifecycleEvent): void {
    const { host } = this.#game;
    this.#show(event);
    tellHost(host, event);
    if (event.type === 'failed') emitNotice(host, { kind: 'fatal', ...this.describe(event.error) });
  }

  describe({ reason, message }: GameError): { title: string; text: string; retry?: () => void } {
    const game = this.#game;
    if (reason !== 'load-failed') return { title: game.text('badOption'), text: message };
    return { title: game.text('loadFailed'), text: game.text('loadFailedText'), retry: () => game.retry() };
  }

  /** Has the stage ignore presses for a moment, because its controls have changed under the player's fingers. */
  settle(): void {
    this.#stopSettling?.();
    const stage = this.#game.host.shadowRoot?.querySelector('.stage');
    if (stage) this.#stopSettling = settle(stage);
  }

  #show(event: LifecycleEvent): void {
    const game = this.#game;
    switch (event.type) {
      case 'replaced':
        if (this.#hasSpoken) game.announcer.forget();
        this.isFromElsewhere = false;
        this.#stopSettling?.();
        game.cues.stopMotion();
        game.windows.followGame();
        return game.definition.onReset?.();
      case 'overtaken':
        this.isFromElsewhere = true;
        return;
      case 'started':
      case 'resumed':
        this.#hasSpoken = true;
        game.announcer.forget();
        // What was said of the last game must not stand over the next.
        game.announcer.brief.clear();
        this.isFromElsewhere = false;
        game.windows.close();
        game.focus.moveOn();
        return game.definition.onPlay?.();
      case 'paused':
        // What was last said may be what a pause has to hide.
        if (game.isPaused) game.cues.give({ say: game.text('paused') });
        return;
      case 'stepped':
        return game.definition.onStep?.(event.step);
      case 'quit':
        if (event.purpose === 'scored') game.definition.onQuit?.(event.mode);
        return;
      case 'ended':
        this.settle();
        game.focus.moveOn();
        return this.#onEnded(event.outcome.score);
    }
  }

  #onEnded(score: number): void {
    const game = this.#game;
    game.cues.give(resultsCue(game.isNewBest));
    if (!game.isNewBest) return;
    const notice = {
      kind: 'new-best',
      title: game.text('newBest'),
      text: game.text('newBestText', { score }),
    };
    game.cues.give({ notice: { ...notice, isGood: true, waits: true } });
  }
}
