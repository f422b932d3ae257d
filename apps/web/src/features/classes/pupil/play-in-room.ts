import { withImplied } from '@orbit-arcade/game-kit';
import { table } from '@orbit-arcade/elements/design';
import { html } from 'lit';
import { DeliveryStatus } from '../../../game-host/delivery-status.js';
import type { GamePage, PlayContext } from '../../../game-host/play-context.js';
import { reopen } from '../../../lib/current-link.js';
import { AppError } from '../../../lib/errors.js';
import { linksText } from '../../../lib/messages/index.js';
import { siteUrl } from '../../../lib/site-url.js';
import { callApi } from '../../../services/api/client.js';
import { flushOutbox } from '../../../services/outbox/outbox.js';
import { dropProgress, saveProgress } from '../../../services/outbox/unsent-progress.js';
import { boardText } from '../../leaderboard/messages/index.js';
import { pupilText } from './messages/index.js';
import { leaveForNextPlayer } from './next-player.js';
import { arrive, type Pupil, type PupilSession } from './pupil-session.js';
import { whoIsPlaying } from './sign-in-prompt.js';
import { findRoom, saveSetUp, storedWork } from './stored-work.js';
import {
  fetchTilesAndTests,
  hasTakenTest,
  isEarlyReader,
  noteTestTaken,
  testChanges,
} from './tiles-and-tests.js';

async function openBoard(page: GamePage, id: string, { key }: Pupil): Promise<void> {
  const { title, entries, showsRanking } = await callApi('GET /rooms/{id}', { path: { id }, key });
  const headings = [boardText.rank, boardText.player, page.listing.texts.scoreName];
  const rows = entries.map(({ rank, name, score }) => [rank, name || pupilText.unnamed, score]);
  const whyEmpty = showsRanking ? pupilText.nobodyYet : pupilText.rankingHidden;
  const board = rows.length > 0 ? table(pupilText.bests, headings, rows) : html`<p>${whyEmpty}</p>`;
  page.openSheet(title || pupilText.openBoard, board);
}

/** In a class with other work, the next pupil may be in another group, and so begins at the class's page. */
async function nextPlayer(
  { game, signal }: GamePage,
  session: PupilSession,
  askAgain: () => void,
): Promise<void> {
  game.pause();
  // The prompt offers to send a forgotten pupil's games once they have signed in again.
  if (session.hasRefusedResults) reopen();
  else if (await leaveForNextPlayer(session, signal)) askAgain();
}

/** Makes a hook that tells the room of each word and each slip, so that it hears even of a game that is never finished. */
function wordReporter(
  { game, listing }: GamePage,
  room: Parameters<typeof saveProgress>[0],
  pupil: Pupil,
): NonNullable<PlayContext['onMove']> {
  let told = '';
  return ({ isPractice }) => {
    const { view, recording, outcome } = game;
    if (isPractice || outcome || !view || !recording) return;
    const milestone = listing.milestoneOf?.(view);
    if (!milestone || told === recording.seed + milestone) return;
    told = recording.seed + milestone;
    saveProgress(room, pupil, recording);
    void flushOutbox();
  };
}

/** A room's game needs nothing from the server to begin, and its result waits for as long as it must. */
export async function openRoom(page: GamePage, link: string): Promise<PlayContext> {
  const id = arrive(link);
  const { session, room } = await findRoom(id);
  if (room.game !== page.listing.id) throw new AppError(linksText.mangled);
  const title = room.title || page.listing.texts.title;
  const wasAsked = !session.isActive;
  const pupil = await whoIsPlaying(
    session,
    page,
    title,
    room.showsRanking === false ? pupilText.teacherSees : pupilText.everyoneSees,
  );
  const { version = 0 } = room;
  saveSetUp(session, id, room);
  const [isSpelling, isTest] = [
    page.listing.testsSpelling?.(room.options),
    page.listing.isTest?.(room.options),
  ];
  if (isSpelling) await fetchTilesAndTests(session).catch(() => undefined);
  const tiles = isSpelling && isEarlyReader(session) && { input: 'tiles' };
  const isSat = (): boolean => !!isTest && hasTakenTest(session, id);
  const hasOtherWork = session.id !== id || (storedWork(session)?.rooms.length ?? 0) > 0;
  const askAgain = (): void =>
    hasOtherWork ? location.assign(siteUrl(`class/#class=${session.id}`)) : reopen();
  session.watchForTimeout(reopen, page.signal);

  const mustRestart = session.rooms.mustRestart(id, version);
  const delivery = new DeliveryStatus(page);
  const board = {
    icon: 'board',
    label: pupilText.openBoard,
    open: () => openBoard(page, id, pupil),
  } as const;

  return {
    setUp: {
      options: { ...withImplied(page.listing.options, room.options), ...tiles },
      edition: room.edition,
      storageKey: session.rooms.open(id, version),
    },
    follows: [session.pupilChanges, testChanges(session)],
    isPractice: isSat,
    menu: null,
    note() {
      if (mustRestart && !page.game.recording) return pupilText.corrected;
      return isSat() ? pupilText.testTaken : isTest ? pupilText.firstCounts : undefined;
    },
    caption: () =>
      [pupil.name, isTest && page.game.isPractice && pupilText.practice, room.title]
        .filter(Boolean)
        .join(' · '),
    quitWarning: () => (isTest && !page.game.isPractice ? pupilText.quitTest : undefined),
    nextLink: () =>
      hasOtherWork ? { path: session.homePath, label: pupilText.myWork, isMain: true } : undefined,
    tools: () => [
      { label: pupilText.nextPlayer, open: () => nextPlayer(page, session, askAgain) },
      ...(room.showsRanking === false ? [] : [board]),
    ],
    // Next player has been pressed, in this tab or another.
    redirect: () => (session.pupil?.key === pupil.key ? undefined : location.hash),
    onReady() {
      // The teacher has allowed another sitting, so what is left of the last one, or of practice since, makes way.
      if (isTest && !isSat() && (page.game.outcome ?? page.game.isPractice))
        queueMicrotask(() => page.game.quit());
      delivery.update();
      // The question of who is playing may have taken the focus with it.
      if (document.activeElement === document.body && wasAsked) page.game.focus();
    },
    onSync: () => delivery.update(),
    onMove: wordReporter(page, { id, version, hasOwnOptions: !!tiles }, pupil),
    onEnd({ recording, isPractice }) {
      if (isPractice) return;
      if (isTest) noteTestTaken(session, id);
      dropProgress(pupil.key, recording);
      delivery.send({
        path: `rooms/${id}/results`,
        recording,
        at: Date.now(),
        key: pupil.key,
        pupil: pupil.id,
      });
    },
  };
}
