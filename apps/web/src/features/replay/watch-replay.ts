import { ICONS } from '@orbit-arcade/elements/design';
import type { GamePage, PlayContext, ToolButton } from '../../game-host/play-context.js';
import { isFromResults, openResult } from '../../game-host/sharing.js';
import { AppError, messageOf } from '../../lib/errors.js';
import { linksText } from '../../lib/messages/index.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import { checkFinished } from '../../services/links/linked-games.js';
import { unpack } from '../../services/links/packing.js';
import { findRecordings } from '../../services/storage/played-games.js';
import { controlsText } from '../../ui/messages/index.js';
import { replayText } from './messages/index.js';
import { ReplayControls } from './replay-controls.js';

/** A finished game, to watch. One with a `player` is from the scoreboard, and is not the viewer's to share. */
async function replayContext(page: GamePage, input: unknown, player?: string): Promise<PlayContext> {
  const { game, listing } = page;
  const { recording, outcome, mode } = await checkFinished(listing, input);
  const { score } = outcome;
  const controls = new ReplayControls(game, recording, listing.fastestReplay?.(mode));
  const share = (): Promise<void> =>
    openResult(page, { score, findRecording: () => Promise.resolve(recording) });
  // The results screen has its own Share, which knows whether the game was a daily.
  const tool: ToolButton = isFromResults()
    ? { icon: ICONS.close, label: replayText.back, open: () => history.back() }
    : { icon: ICONS.share, label: controlsText.share, open: share };
  return {
    setUp: { storageKey: 'replays' },
    replayControls: controls,
    caption: () =>
      replayText.heading({
        scoreName: listing.texts.scoreInSentence,
        score,
        player: player ?? replayText.unnamed,
      }),
    tools: () => (player ? [] : [tool]),
    async prepare() {
      await game.watch(recording);
      if (!page.signal.aborted && !matchMedia('(prefers-reduced-motion)').matches) controls.play();
    },
    onPause: () => controls.stop(),
  };
}

export async function watchLinked(page: GamePage, packed: string): Promise<PlayContext> {
  return replayContext(page, await unpack(packed));
}

export async function watchFromHistory(page: GamePage, id: string): Promise<PlayContext> {
  const { recordings, error } = await findRecordings([id]);
  const recording = recordings.get(id);
  if (!recording) throw new AppError(error ? messageOf(error) : linksText.replayGone);
  return replayContext(page, recording);
}

/** A room's replay needs a key, which follows its id. A replay of the player's own opens with theirs. */
export async function watchFromScoreboard(page: GamePage, value: string): Promise<PlayContext> {
  const [id = '', key = currentPlayer()?.key] = value.split('.');
  const { name, recording } = await callApi('GET /replays/{id}', { path: { id }, key });
  return replayContext(page, recording, name);
}

/** A member's first try, by `<club>.<member>.<date>`. */
export async function watchFromClub(page: GamePage, value: string): Promise<PlayContext> {
  const [club = '', member = '', date = ''] = value.split('.');
  const query = { member, date, game: page.listing.id };
  const { name, recording } = await callApi('GET /clubs/{club}/replay', {
    path: { club },
    query,
    key: currentPlayer()?.key,
  });
  return replayContext(page, recording, name);
}
