import { html } from 'lit';
import { DeliveryNews } from '../../../game-host/delivery-status.js';
import type { Stage, Way } from '../../../game-host/play-context.js';
import { withImplied } from '../../../games/listing/listing.js';
import { reopen } from '../../../lib/current-link.js';
import { Problem } from '../../../lib/errors.js';
import { listen } from '../../../lib/store.js';
import { call, type Room } from '../../../services/api/client.js';
import type { Player } from '../../../services/api/player.js';
import { flush } from '../../../services/outbox/outbox.js';
import { dropProgress, keepProgress } from '../../../services/outbox/unsent-progress.js';
import { text } from '../../../texts/index.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { table } from '../../../ui/table.js';
import { NamePrompt } from './name-prompt.js';
import { RoomSeat, type RoomSetUp } from './pupil-session.js';

/** Asks until the last pupil says that it is still them, or a new one gives a name in any tab. */
function askWhoIsPlaying(stage: Stage, seat: RoomSeat, room: RoomSetUp): Promise<Player> {
  const { classList = [], hasClassList, showsRanking = true } = room;
  const readClassList = async (): Promise<readonly string[]> => (await seat.readSetUp()).classList ?? [];
  const title = room.title || stage.listing.texts.title;
  const { pupil: last, hasUnfinishedGame } = seat;
  return new Promise((entered) => {
    listen(
      seat.pupilChanges,
      () => seat.pupil && seat.pupil.key !== last?.key && entered(seat.pupil),
      stage.signal,
    );
    async function onSame(): Promise<boolean> {
      const { pupil } = seat;
      if (!pupil) reopen();
      else if (await seat.isForgotten()) return false;
      else entered(pupil);
      return true;
    }
    const onName = (name: string, isSamePupil: boolean): Promise<void> => seat.enter(name, isSamePupil);
    stage.show(
      new NamePrompt({
        title,
        classList,
        readClassList: hasClassList ? readClassList : undefined,
        showsRanking,
        last: last && { name: last.name, hasUnfinishedGame },
        onSame,
        onName,
      }),
    );
  });
}

async function openBoard(stage: Stage, id: string, { key }: Player): Promise<void> {
  const { title, entries, showsRanking = true } = await call<Room>('GET', `rooms/${id}`, key);
  const headings = [text.board.rank, text.board.player, stage.listing.texts.scoreName];
  const rows = entries.map(({ rank, name, score }) => [rank, name || text.room.unnamed, score]);
  const whyEmpty = showsRanking ? text.room.nobodyYet : text.room.rankingHidden;
  const board = rows.length > 0 ? table(text.room.bests, headings, rows) : html`<p>${whyEmpty}</p>`;
  stage.openSheet(title || text.room.untitled, board);
}

async function nextPlayer({ game, signal }: Stage, seat: RoomSeat, { name }: Player): Promise<void> {
  game.pause();
  // The prompt for a name offers to send a forgotten pupil's games under their name again.
  if (seat.hasRefusedResults) {
    reopen();
    return;
  }
  const { askForNextPlayer, nextPlayerWarning, nextPlayer: action } = text.room;
  const ask = (): Promise<boolean> => confirmFirst(askForNextPlayer, nextPlayerWarning(name), action, signal);
  if (!seat.hasUnfinishedGame || (await ask())) seat.leave();
}

/** Makes a hook that tells the room of each word and each slip, so that it hears even of a game that is never finished. */
function wordReporter({ game, listing }: Stage, room: string, { key }: Player): NonNullable<Way['onMove']> {
  let told = '';
  return ({ isPractice }) => {
    const { view, recording, outcome } = game;
    if (isPractice || outcome || !view || !recording) return;
    const milestone = listing.milestoneOf?.(view);
    if (!milestone || told === recording.seed + milestone) return;
    told = recording.seed + milestone;
    keepProgress(room, key, recording);
    void flush();
  };
}

/** A room's game needs nothing from the server to begin, and its result waits for as long as it must. */
export async function openRoom(stage: Stage, id: string): Promise<Way> {
  const seat = new RoomSeat(id);
  const room = await seat.readSetUp();
  if (room.game !== stage.listing.id) throw new Problem(text.links.mangled);
  const pupil =
    (seat.isSameSitting && !seat.hasRefusedResults && seat.pupil) ||
    (await askWhoIsPlaying(stage, seat, room));
  seat.keepSetUp(room);
  seat.markSitting();
  seat.watchSitting(reopen, stage.signal);
  const news = new DeliveryNews(stage);
  const board = {
    icon: 'board',
    label: text.room.openBoard,
    open: () => openBoard(stage, id, pupil),
  } as const;

  return {
    setUp: {
      options: withImplied(stage.listing, room.options),
      edition: room.edition,
      storageKey: seat.storageKey,
    },
    follows: [seat.pupilChanges],
    menu: null,
    caption: () => pupil.name,
    tools: () => [
      { label: text.room.nextPlayer, open: () => nextPlayer(stage, seat, pupil) },
      ...(room.showsRanking === false ? [] : [board]),
    ],
    // Next player has been pressed, in this tab or another.
    redirect: () => (seat.pupil?.key === pupil.key ? undefined : location.hash),
    onReady: () => news.update(),
    onSync: () => news.update(),
    onMove: wordReporter(stage, id, pupil),
    onEnd({ recording, isPractice }) {
      if (isPractice) return;
      dropProgress(pupil.key, recording);
      news.send({ path: `rooms/${id}/results`, recording, at: Date.now(), key: pupil.key });
    },
  };
}
