import { html } from 'lit';
import { isSettled } from '../data/dailies.js';
import { records, shelf } from '../data/shelf.js';
import { endingOnShow } from '../game-page/sharing.js';
import type { Stage, Tool, Way } from '../game-page/way.js';
import { isRanked } from '../games/listing.js';
import { findScoreboard } from '../scoreboard/api.js';
import { Ranking } from '../scoreboard/ranking.js';
import { Store } from '../stores/store.js';
import { today } from '../stores/today.js';
import { text } from '../texts/index.js';

function boardTool(stage: Stage): Tool {
  async function open(): Promise<void> {
    const { PublicBoard } = await import('../scoreboard/board.js');
    stage.openSheet(text.board.title, new PublicBoard(stage.listing, stage.mode ?? ''));
  }
  return { icon: 'board', label: text.board.title, open };
}

/** The player chooses everything. Ranked modes go to the scoreboard, if the site has one. */
export function openFreePlay(stage: Stage): Way {
  const { listing, game } = stage;
  const hasScoreboard = new Store(false);
  const ranking = new Ranking(stage, shelf, () => {
    const counts = hasScoreboard.value && stage.mode && isRanked(listing, stage.mode);
    return counts ? { game: listing.id, options: game.options } : null;
  });
  void findScoreboard().then((address) => {
    hasScoreboard.set(!!address);
    ranking.followOptions();
  });

  return {
    follows: [today, records('daily/'), hasScoreboard],
    heading: () =>
      isSettled(listing.id, today.value)
        ? text.gamePage.freePlay
        : html`<a href="#daily">${text.daily.playToday}</a>`,
    tools: () => (hasScoreboard.value ? [boardTool(stage)] : []),
    shareable: () => endingOnShow(stage),
    kind: () => 'free',
    onReady: () => ranking.followOptions(),
    onStart: () => ranking.onStart(),
    onEnd: (ending) => ranking.onEnd(ending),
  };
}
