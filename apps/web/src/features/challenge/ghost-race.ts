import { ReplayCursor } from '@orbit-arcade/game-kit';
import { html, type TemplateResult } from 'lit';
import { resultText } from '../../game-host/messages/index.js';
import type { GamePage } from '../../game-host/play-context.js';
import { loadEngine, type Listing } from '../../games/contract/listing.js';
import type { Finished } from '../../services/links/linked-games.js';
import { Panel } from '../../ui/panel.js';

const LOOK_EVERY = 250;

type Progress = ReturnType<Listing['progressOf']>;

/** A friend's game, run beside the player's by game time. It shows how far each has got, and nothing of how. */
class GhostRace extends Panel {
  readonly #page: GamePage;
  readonly #ghost: ReplayCursor;
  /** The length of the track, unless the player goes further. */
  readonly #ghostsDistance: number;
  #timer: ReturnType<typeof setInterval> | undefined;
  #shown = '';

  constructor(page: GamePage, ghost: ReplayCursor) {
    super();
    this.#page = page;
    this.#ghost = ghost;
    this.#ghostsDistance = this.#progressOf(ghost.view).distance;
    ghost.seek(0);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.#look(), LOOK_EVERY);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  #progressOf(view: unknown): Progress {
    return this.#page.listing.progressOf(view as object);
  }

  get #standing(): { mine: Progress; theirs: Progress; isGhostDone: boolean; isOver: boolean } {
    const { view, outcome } = this.#page.game;
    const theirs = this.#progressOf(this.#ghost.view);
    return {
      mine: view ? this.#progressOf(view) : theirs,
      theirs,
      isGhostDone: this.#ghost.isAtEnd,
      isOver: !!outcome,
    };
  }

  /** It draws only when something has moved. */
  #look(): void {
    this.#ghost.seek(this.#page.game.recording?.elapsed ?? 0);
    const standing = JSON.stringify(this.#standing);
    if (standing !== this.#shown) this.requestUpdate();
    this.#shown = standing;
  }

  protected override render(): TemplateResult {
    const { mine, theirs, isGhostDone, isOver } = this.#standing;
    const length = Math.max(this.#ghostsDistance, mine.distance, 1);
    const lane = (name: string, { distance, score }: Progress, mark = ''): TemplateResult =>
      html`<p>
        <span>${name}</span
        ><span class="track"><i .style=${`transform:scaleX(${Math.min(1, distance / length)})`}></i></span
        ><b>${mark} ${score}</b>
      </p>`;
    this.hidden = isOver;
    return html`${lane(resultText.you, mine)} ${lane(resultText.friend, theirs, isGhostDone ? '🏁' : '')}`;
  }
}

customElements.define('ghost-race', GhostRace);

export async function ghostOf(page: GamePage, { recording }: Finished): Promise<HTMLElement | undefined> {
  const engine = await loadEngine(page.listing, recording.edition);
  const ghost = engine && ReplayCursor.openAtEnd(engine, recording);
  return ghost?.ok ? new GhostRace(page, ghost.value) : undefined;
}
