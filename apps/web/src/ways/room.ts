import { Shelf } from '@orbit-arcade/elements/storage';
import { html } from 'lit';
import { records } from '../data/shelf.js';
import { isUnderWay } from '../game-element.js';
import type { Stage, Way } from '../game-page/way.js';
import { Problem } from '../problem.js';
import { call, type Room } from '../scoreboard/api.js';
import { currentPlayer, setPlayer, type Player } from '../scoreboard/player.js';
import { Ranking } from '../scoreboard/ranking.js';
import { RoomDoor } from '../scoreboard/room-door.js';
import { listen } from '../stores/store.js';
import { text } from '../texts/index.js';
import { confirmFirst } from '../ui/sheet.js';
import { table } from '../ui/table.js';

function readRoom(id: string): Promise<Room> {
  return call<Room>('GET', `rooms/${id}`);
}

/** Shows the door until someone is playing, whether they gave their name in this tab or in another. */
function askWhoIsPlaying(stage: Stage, id: string, title: string, shelf: Shelf): Promise<Player> {
  async function enter(name: string): Promise<void> {
    const { key } = await call<Player>('POST', 'players', undefined, { name, room: id });
    // A guest who was forgotten for being away may have left a game and bests here.
    shelf.erase();
    setPlayer({ key, name }, shelf);
  }
  stage.show(new RoomDoor(title, enter));
  return new Promise((entered) => {
    const check = (): void => {
      const player = currentPlayer(shelf);
      if (player) entered(player);
    };
    listen(records('player', shelf), check, stage.signal);
  });
}

async function openBoard(stage: Stage, id: string): Promise<void> {
  const { title, entries } = await readRoom(id);
  const headings = [text.board.rank, text.board.player, stage.listing.texts.scoreName];
  const rows = entries.map(({ rank, name, score }) => [rank, name, score]);
  stage.openSheet(title || text.room.untitled, table(text.room.bests, headings, rows));
}

async function nextPlayer({ game, signal }: Stage, { name }: Player, shelf: Shelf): Promise<void> {
  game.pause();
  const { askForNextPlayer, nextPlayerWarning, nextPlayer: action } = text.room;
  const ask = (): Promise<boolean> => confirmFirst(askForNextPlayer, nextPlayerWarning(name), action, signal);
  if (!isUnderWay(game) || (await ask())) shelf.erase();
}

/** Devices are shared, so all that a player leaves is on a shelf of the room's own, and none of it in the history. */
export async function openRoom(stage: Stage, id: string): Promise<Way> {
  const room = await readRoom(id);
  if (room.game !== stage.listing.id) throw new Problem(text.links.mangled);
  const storageKey = `room-${id}`;
  const shelf = new Shelf(storageKey);
  const title = room.title || stage.listing.texts.title;
  const player = currentPlayer(shelf) ?? (await askWhoIsPlaying(stage, id, title, shelf));
  const ranking = new Ranking(stage, shelf, () => ({ room: id }));

  return {
    setUp: { options: room.options, storageKey },
    follows: [records('player', shelf)],
    menu: null,
    action: html`<button class="button slim" @click=${() => nextPlayer(stage, player, shelf)}>
      ${text.room.nextPlayer}
    </button>`,
    heading: () => player.name,
    tools: () => [{ icon: 'board', label: text.room.openBoard, open: () => openBoard(stage, id) }],
    // Next player has been pressed, in this tab or another, or the scoreboard has forgotten this guest.
    redirect: () => (currentPlayer(shelf)?.key === player.key ? undefined : location.hash),
    // A room's game should count, so the first seed is worth a short wait.
    prepare: () => ranking.fetchAhead(),
    onStart: () => ranking.onStart(),
    onEnd: (ending) => ranking.onEnd(ending),
  };
}
