import { html, nothing } from 'lit';
import type { ChromeGame } from '../chrome/chrome-game.js';
import { waitingButton } from '../chrome/controls.js';
import { button } from '../design/button.js';
import type { Content } from '../design/content.js';
import { figure } from '../design/figure.js';
import { validTag, type GameTexts } from '../i18n/language.js';
import type { LocalStore } from '../storage/local-store.js';
import type { Dailies } from './dailies.js';
import type { Result } from './first-tries.js';
import type { Day } from './puzzle.js';
import { linkOf, share, type Shared } from './sharing.js';

/** What a daily needs of its element's controller. */
export interface DailyGame extends ChromeGame {
  readonly definition: ChromeGame['definition'] & {
    readonly texts: GameTexts;
    dailies?(): Dailies | Promise<Dailies>;
  };
  readonly setUps: { readonly store: LocalStore };
}

/** How the player stands on the day that is on show. */
export interface Standing {
  readonly day: Day;
  readonly isToday: boolean;
  readonly result: Result | undefined;
  readonly scoreName: string;
  readonly streak: () => number;
  readonly story: () => string[];
}

/** Draws a daily's caption, streak and Share button. */
export class DailyScreens {
  readonly #game: DailyGame;
  readonly #playToday: () => void;
  #shared: Shared | undefined;

  constructor(game: DailyGame, playToday: () => void) {
    this.#game = game;
    this.#playToday = playToday;
  }

  reset(): void {
    this.#shared = undefined;
  }

  caption({ day }: Standing): string {
    const game = this.#game;
    const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
    const { around, shown } = game.language;
    const date = new Date(day.date).toLocaleDateString(
      around.startsWith(shown) ? validTag(around) : shown,
      style,
    );
    return game.text(game.isPractice ? 'practiceOf' : 'dailyOf', { date });
  }

  opening(standing: Standing): Content {
    const game = this.#game;
    const { result, scoreName } = standing;
    const count = standing.streak();
    const note =
      typeof result === 'number'
        ? game.text('firstTryWas', { scoreName, score: result })
        : game.text(result ? 'firstTryUsed' : 'firstTryCounts');
    return html`${this.#share(standing, 'quiet')}
      <p class="soft daily-note">${note} ${count > 0 ? game.text('streakIs', { count }) : nothing}</p>`;
  }

  figures({ result, streak }: Standing): Content {
    const game = this.#game;
    return game.isPractice && typeof result === 'number'
      ? figure(game.text('firstTry'), result, 'best')
      : figure(game.text('dailyStreak'), streak(), 'best');
  }

  steps(standing: Standing, leads: boolean): Content {
    const kind = leads ? 'main' : 'quiet';
    if (standing.isToday) return this.#share(standing, kind);
    return [button(this.#game.text('playToday'), this.#playToday, { kind }), this.#share(standing, 'quiet')];
  }

  /** Only a first try is shared, whatever game is on show. */
  #share({ day, result, scoreName, story }: Standing, kind: string): Content {
    if (typeof result !== 'number') return nothing;
    const game = this.#game;
    const title = game.text('title');
    const headline = game.text('dailyPost', { title, number: String(day.number), scoreName, score: result });
    const post = [headline, ...story(), linkOf(game.host)].join('\n');
    const label = game.text(this.#shared === 'copied' ? 'copied' : 'share');
    return html`${waitingButton(label, () => this.#send(post), { kind })}
    ${
      this.#shared === 'by-hand'
        ? html`<label class="daily-post soft"
            >${game.text('copyByHand')}<textarea readonly rows="2" .value=${post}></textarea>
          </label>`
        : nothing
    }`;
  }

  async #send(post: string): Promise<void> {
    const { host, cues } = this.#game;
    this.#shared = await share(post);
    if (this.#shared === 'copied') cues.give({ say: this.#game.text('copied') });
    host.requestUpdate();
    await host.updateComplete;
    const field = host.renderRoot.querySelector<HTMLTextAreaElement>('.daily-post textarea');
    field?.focus();
    field?.select();
    field?.scrollTo(0, 0);
  }
}
