import type { Stage, Tool, Way } from '../../game-host/play-context.js';
import { endingOnShow } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { editionOf } from '../../games/editions.js';
import { Store } from '../../lib/store.js';
import { minutes, today } from '../../lib/today.js';
import { lastAbout, readAbout, type About } from '../../services/api/about.js';
import { findScoreboard, lastScoreboard } from '../../services/api/client.js';
import { hiddenKey, unknownKey } from '../../services/api/player.js';
import { isSettled } from '../../services/storage/dailies.js';
import { chooseWords, hasChosenWords, wordsLanguage } from '../../services/storage/language-choices.js';
import { records } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { Ranking } from '../leaderboard/ranking.js';

function boardTool(stage: Stage, ranking: Ranking): Tool {
  async function open(): Promise<void> {
    const { PublicBoard } = await import('../leaderboard/public-board.js');
    stage.openSheet(text.board.title, await PublicBoard.open(stage, ranking));
  }
  return { icon: 'board', label: text.board.title, caption: text.ranking.standings[ranking.standing], open };
}

/** Someone who reads the pages in a language that has words is offered those, until they have chosen. */
function offerOfWords({ listing, game }: Stage): Tool[] {
  const { lang } = document.documentElement;
  if (hasChosenWords || game.recording || !editionOf(listing.id, lang)) return [];
  return [{ label: text.words.offer(lang), isMinor: true, open: () => chooseWords(lang) }];
}

/** The player chooses everything. Ranked modes go to the scoreboard, if the site has public boards. */
export function openFreePlay(stage: Stage): Way {
  const { listing } = stage;
  // What was true on the last visit is shown at once, so that the bar does not jump.
  const hasBoards = new Store(!!lastScoreboard() && !lastAbout().roomsOnly);
  const edition = editionOf(listing.id, wordsLanguage);
  const ranking = new Ranking(stage);

  function follow(about: About | null): void {
    const isPublic = about?.roomsOnly === false;
    ranking.switch(isPublic);
    hasBoards.set(isPublic);
  }

  /** At first it goes by what the scoreboard last said, so that a ticket need not wait for it to say so again. */
  async function findBoards(): Promise<void> {
    follow((await findScoreboard()) ? lastAbout() : null);
    follow(await readAbout());
  }
  void findBoards();

  return {
    follows: [
      minutes,
      today,
      records('daily/'),
      records('player'),
      unknownKey,
      hiddenKey,
      hasBoards,
      ranking.next,
    ],
    setUp: { edition },
    followsWords: true,
    caption: () => wordsNote(listing.id),
    step: () =>
      isSettled(listing.id, today.value)
        ? undefined
        : { path: `${listing.id}/#daily`, label: text.daily.playToday },
    newsOpener: () => (hasBoards.value ? boardTool(stage, ranking).open : undefined),
    tools: () => [...(hasBoards.value ? [boardTool(stage, ranking)] : []), ...offerOfWords(stage)],
    shareable: () => endingOnShow(stage),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'free'),
    onReady: () => ranking.onReady(),
    onSync: () => ranking.onReady(),
    onStart: () => ranking.onStart(),
    onQuit: () => ranking.dropTickets(),
    onEnd: (ending) => ranking.onEnd(ending),
  };
}
