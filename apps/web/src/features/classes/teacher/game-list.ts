import { verdictOf } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { siteUrl } from '../../../lib/site-url.js';
import { callApi } from '../../../services/api/client.js';
import type { Room } from '../../../services/api/routes.js';
import { controlsText } from '../../../ui/messages/index.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { pupilText } from '../pupil/messages/index.js';
import type { ClassClient, Game } from './client/class-client.js';
import { ClassPanel } from './client/class-panel.js';
import { inARow, roomName, writeTime } from './client/wording.js';
import { gamesText, pupilsText, reportText } from './messages/index.js';
import { askWhichPupil } from './pupil-actions.js';
import { SIGNS, slipsOf, tallyOf } from './report/report.js';

const AT_A_TIME = 30;

/** Games, finished or not, to watch, give to another pupil, or remove. */
export class GameList extends ClassPanel {
  /** What tells one game here from another. */
  readonly #namedBy: 'pupil' | 'room';
  #games: readonly Game[] = [];
  #rooms: ReadonlyMap<string, Room> = new Map();
  #shown = AT_A_TIME;

  constructor(client: ClassClient, namedBy: 'pupil' | 'room') {
    super(client);
    this.#namedBy = namedBy;
  }

  show(games: readonly Game[], rooms: ReadonlyMap<string, Room>): void {
    this.#games = games;
    this.#rooms = rooms;
    this.requestUpdate();
  }

  #describe({ pupil, playedAt }: Game): string {
    return `${this.client.nameOf(pupil)}, ${writeTime(playedAt)}`;
  }

  async #move(game: Game): Promise<void> {
    const { client } = this;
    const pupil = await askWhichPupil(
      client,
      gamesText.whose,
      game.pupil,
      gamesText.move,
      this.#describe(game),
    );
    if (pupil)
      await client.change(
        callApi('PATCH /classes/{class}/games/{game}', {
          ...client.about({ game: game.id }),
          body: { pupil },
        }),
      );
  }

  async #remove(game: Game): Promise<void> {
    if (await confirmFirst(gamesText.askToRemove, this.#describe(game), pupilsText.remove))
      await this.client.change(
        callApi('DELETE /classes/{class}/games/{game}', this.client.about({ game: game.id })),
      );
  }

  #row(game: Game): TemplateResult {
    const { client } = this;
    const { id, watchKey, score, marks, playedAt } = game;
    const room = this.#rooms.get(game.room) as Room;
    const name = this.#describe(game);
    const slips = marks.flatMap((mark) =>
      verdictOf(mark) === 'wrong' ? `${mark.word} (${slipsOf(mark).join(', ') || SIGNS[mark.grade]})` : [],
    );
    const outcome = [
      writeTime(playedAt),
      score === null ? reportText.grades.unfinished : pupilText.score({ score }),
      tallyOf(marks),
      !game.counts && gamesText.notCounted,
    ];
    const watch = html`<a
      class="button quiet"
      href=${siteUrl(`${room.game}/#replay=${id}.${watchKey}`)}
      aria-label=${gamesText.watchOf({ name })}
      >${controlsText.watch}</a
    >`;
    return html`<li>
      <div>
        <b><bdi>${this.#namedBy === 'pupil' ? client.nameOf(game.pupil) : roomName(client, room)}</bdi></b>
        <p class="soft">${outcome.filter(Boolean).join(' · ')}</p>
        <p>${inARow(marks.length > 0 ? slips : game.missed)}</p>
      </div>
      <div class="row">
        ${score === null ? nothing : watch}
        ${this.forOwner([
          client.state.pupils.length > 1
            ? this.rowButton(gamesText.move, gamesText.moveOf({ name }), () => this.#move(game))
            : nothing,
          this.rowButton(pupilsText.remove, pupilsText.removeOf({ name }), () => this.#remove(game)),
        ])}
      </div>
    </li>`;
  }

  protected override render(): TemplateResult {
    const games = this.#games;
    return html`<details class="card on-screen" ?hidden=${games.length === 0}>
        <summary>${gamesText.every({ count: games.length })}</summary>
        <ul class="items ruled">
          ${repeat(
            games.slice(0, this.#shown),
            ({ id }) => id,
            (game) => this.#row(game),
          )}
        </ul>
        ${games.length > this.#shown ? this.button(gamesText.more, () => (this.#shown += AT_A_TIME)) : nothing}
      </details>
      ${this.renderStatus()}`;
  }
}

customElements.define('game-list', GameList);
