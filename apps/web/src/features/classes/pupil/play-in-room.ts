import { table } from '@orbit-arcade/elements/design';
import { html } from 'lit';
import { DeliveryStatus } from '../../../game-host/delivery-status.js';
import type { GamePage, PlayContext } from '../../../game-host/play-context.js';
import { withImplied } from '../../../games/contract/listing.js';
import { reopen } from '../../../lib/current-link.js';
import { AppError } from '../../../lib/errors.js';
import { linksText } from '../../../lib/messages/index.js';
import { subscribeUntil } from '../../../lib/store.js';
import { callApi } from '../../../services/api/client.js';
import type { Player } from '../../../services/api/player.js';
import { flushOutbox } from '../../../services/outbox/outbox.js';
import { dropProgress, saveProgress } from '../../../services/outbox/unsent-progress.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { boardText } from '../../leaderboard/messages/index.js';
import { roomText } from './messages/index.js';
import { NamePrompt } from './name-prompt.js';
import { PupilSession, type RoomSetUp } from './pupil-session.js';

/** Asks until the last pupil says that it is still them, or a new one gives a name in any tab. */
function askWhoIsPlaying(page: GamePage, session: PupilSession, room: RoomSetUp): Promise<Player> {
  const { classList = [], hasClassList, showsRanking = true } = room;
  const readClassList = async (): Promise<readonly string[]> => (await session.readSetUp()).classList ?? [];
  const title = room.title || page.listing.texts.title;
  const { pupil: last, hasUnfinishedGame } = session;
  return new Promise((entered) => {
    subscribeUntil(
      session.pupilChanges,
      () => session.pupil && session.pupil.key !== last?.key && entered(session.pupil),
      page.signal,
    );
    async function onSame(): Promise<boolean> {
      const { pupil } = session;
      if (!pupil) reopen();
      else if (await session.isForgotten()) return false;
      else entered(pupil);
      return true;
    }
    const onName = (name: string, isSamePupil: boolean): Promise<void> => session.enter(name, isSamePupil);
    page.show(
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

async function openBoard(page: GamePage, id: string, { key }: Player): Promise<void> {
  const { title, entries, showsRanking } = await callApi('GET /rooms/{id}', { path: { id }, key });
  const headings = [boardText.rank, boardText.player, page.listing.texts.scoreName];
  const rows = entries.map(({ rank, name, score }) => [rank, name || roomText.unnamed, score]);
  const whyEmpty = showsRanking ? roomText.nobodyYet : roomText.rankingHidden;
  const board = rows.length > 0 ? table(roomText.bests, headings, rows) : html`<p>${whyEmpty}</p>`;
  page.openSheet(title || roomText.untitled, board);
}

async function nextPlayer(
  { game, signal }: GamePage,
  session: PupilSession,
  { name }: Player,
): Promise<void> {
  game.pause();
  // The prompt for a name offers to send a forgotten pupil's games under their name again.
  if (session.hasRefusedResults) {
    reopen();
    return;
  }
  const { askForNextPlayer, nextPlayerWarning, nextPlayer: action } = roomText;
  const ask = (): Promise<boolean> =>
    confirmFirst(askForNextPlayer, nextPlayerWarning({ name }), action, signal);
  if (!session.hasUnfinishedGame || (await ask())) session.leave();
}

/** Makes a hook that tells the room of each word and each slip, so that it hears even of a game that is never finished. */
function wordReporter(
  { game, listing }: GamePage,
  room: string,
  { key }: Player,
): NonNullable<PlayContext['onMove']> {
  let told = '';
  return ({ isPractice }) => {
    const { view, recording, outcome } = game;
    if (isPractice || outcome || !view || !recording) return;
    const milestone = listing.milestoneOf?.(view);
    if (!milestone || told === recording.seed + milestone) return;
    told = recording.seed + milestone;
    saveProgress(room, key, recording);
    void flushOutbox();
  };
}

/** A room's game needs nothing from the server to begin, and its result waits for as long as it must. */
export async function openRoom(page: GamePage, id: string): Promise<PlayContext> {
  const session = new PupilSession(id);
  const room = await session.readSetUp();
  if (room.game !== page.listing.id) throw new AppError(linksText.mangled);
  const pupil =
    (session.isActive && !session.hasRefusedResults && session.pupil) ||
    (await askWhoIsPlaying(page, session, room));
  session.saveSetUp(room);
  session.markActive();
  session.watchForTimeout(reopen, page.signal);
  const delivery = new DeliveryStatus(page);
  const board = {
    icon: 'board',
    label: roomText.openBoard,
    open: () => openBoard(page, id, pupil),
  } as const;

  return {
    setUp: {
      options: withImplied(page.listing, room.options),
      edition: room.edition,
      storageKey: session.storageKey,
    },
    follows: [session.pupilChanges],
    menu: null,
    caption: () => pupil.name,
    tools: () => [
      { label: roomText.nextPlayer, open: () => nextPlayer(page, session, pupil) },
      ...(room.showsRanking === false ? [] : [board]),
    ],
    // Next player has been pressed, in this tab or another.
    redirect: () => (session.pupil?.key === pupil.key ? undefined : location.hash),
    onReady: () => delivery.update(),
    onSync: () => delivery.update(),
    onMove: wordReporter(page, id, pupil),
    onEnd({ recording, isPractice }) {
      if (isPractice) return;
      dropProgress(pupil.key, recording);
      delivery.send({ path: `rooms/${id}/results`, recording, at: Date.now(), key: pupil.key });
    },
  };
}
