import { Shelf } from '@orbit-arcade/elements/storage';
import { html, type TemplateResult } from 'lit';
import { LinkError, MANGLED } from '../links.js';
import { call, type Room } from '../scoreboard/api.js';
import { nicknameForm } from '../scoreboard/join-form.js';
import { currentPlayer, setPlayer, type Player } from '../scoreboard/player.js';
import { rankGames } from '../scoreboard/ranking.js';
import { Panel } from '../ui/panel.js';
import { table } from '../ui/table.js';
import type { GamePage } from './page.js';

/** Asks who is playing. It stands in the game's place until it has an answer. */
class RoomDoor extends Panel {
  readonly #title: string;
  readonly #enter: (name: string) => Promise<void>;

  constructor(title: string, enter: (name: string) => Promise<void>) {
    super();
    this.#title = title;
    this.#enter = enter;
  }

  protected override render(): TemplateResult {
    return html`<div class="dead-end stack">
      <h2>${this.#title}</h2>
      ${nicknameForm('Who is playing?', 'Play', (name) => this.attempt(() => this.#enter(name)))}
      <p>Everyone with this room’s link sees your name and score.</p>
      ${this.renderNews()}
    </div>`;
  }
}

customElements.define('room-door', RoomDoor);

/** Devices are shared, so all that a player leaves is on a shelf of the room's own, and none of it in the history. */
export async function openRoom(page: GamePage, id: string): Promise<void> {
  const { element, listing } = page;
  const readRoom = (): Promise<Room> => call<Room>('GET', `rooms/${encodeURIComponent(id)}`);
  const room = await readRoom();
  if (room.game !== listing.id) throw new LinkError(MANGLED);
  const storageKey = `room-${id}`;
  const shelf = new Shelf(storageKey);

  if (!currentPlayer(shelf)) {
    await new Promise<void>((entered) => {
      const door = new RoomDoor(room.title || listing.title, async (name) => {
        const { key } = await call<Player>('POST', 'players', undefined, { name, room: id });
        setPlayer({ key, name }, shelf);
        door.remove();
        entered();
      });
      element.before(door);
    });
  }

  function nextPlayer(): void {
    element.pause();
    shelf.erase();
    location.reload();
  }

  async function openBoard(): Promise<void> {
    const content = await readRoom().then(
      ({ entries }) =>
        table(
          'Best of each player',
          ['Rank', 'Player', listing.scoreName],
          entries.map(({ rank, name, score }) => [rank, name, score]),
        ),
      (error: unknown) => html`<p>${(error as Error).message}</p>`,
    );
    page.openSheet(room.title || 'This room', content);
  }

  Object.assign(element, room.options, { storageKey });
  page.setHeading(currentPlayer(shelf)?.name);
  page.setAction(html`<button class="button slim" @click=${nextPlayer}>Next player</button>`);
  page.setTool('menu', undefined);
  page.setTool('board', { label: 'This room’s board', open: openBoard });
  // A guest who has been away for a week without finishing a game is forgotten, and is asked again.
  addEventListener('player-change', nextPlayer);
  // A room's game should count, so the first seed is worth a short wait.
  await rankGames(page, shelf, () => ({ room: id }));
}
