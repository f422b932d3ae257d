import type { Stage, Tool, Way } from '../../game-host/play-context.js';
import { isFromResults, openResult } from '../../game-host/sharing.js';
import { Problem } from '../../lib/errors.js';
import { call } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import { checkFinished } from '../../services/links/linked-games.js';
import { unpack } from '../../services/links/packing.js';
import { findRecordings } from '../../services/storage/played-games.js';
import { text } from '../../texts/index.js';
import { ReplayControls } from './replay-controls.js';

/** A finished game, to watch. One with a `player` is from the scoreboard, and is not the viewer's to share. */
async function replayWay(stage: Stage, input: unknown, player?: string): Promise<Way> {
  const { game, listing } = stage;
  const { recording, outcome, mode } = await checkFinished(listing, input);
  const { score } = outcome;
  const controls = new ReplayControls(game, recording, listing.fastestReplay?.(mode));
  const share = (): Promise<void> =>
    openResult(stage, { score, findRecording: () => Promise.resolve(recording) });
  // The results screen has its own Share, which knows whether the game was a daily.
  const tool: Tool = isFromResults()
    ? { icon: 'close', label: text.replay.back, open: () => history.back() }
    : { icon: 'share', label: text.controls.share, open: share };
  return {
    setUp: { storageKey: 'replays' },
    replayControls: controls,
    caption: () => text.replay.heading(listing.texts.scoreName, score, player),
    tools: () => (player ? [] : [tool]),
    async prepare() {
      await game.watch(recording);
      if (!stage.signal.aborted && !matchMedia('(prefers-reduced-motion)').matches) controls.play();
    },
    onPause: () => controls.stop(),
  };
}

export async function watchLinked(stage: Stage, packed: string): Promise<Way> {
  return replayWay(stage, await unpack(packed));
}

export async function watchFromHistory(stage: Stage, id: string): Promise<Way> {
  const recording = (await findRecordings([id])).get(id);
  if (!recording) throw new Problem(text.links.replayGone);
  return replayWay(stage, recording);
}

/** A room's replay needs a key, which follows its id. A replay of the player's own opens with theirs. */
export async function watchFromScoreboard(stage: Stage, value: string): Promise<Way> {
  const [id = '', key = currentPlayer()?.key] = value.split('.');
  const { name, recording } = await call<{ name: string; recording: unknown }>('GET', `replays/${id}`, key);
  return replayWay(stage, recording, name);
}
