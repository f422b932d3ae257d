import type { GamePage, PlayContext, ToolButton } from '../../game-host/play-context.js';
import { endingOnShow } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { editionOf } from '../../games/editions.js';
import { languageName } from '../../i18n/languages.js';
import { wordsText } from '../../i18n/messages/index.js';
import { Store } from '../../lib/store.js';
import { minutes, today } from '../../lib/today.js';
import { lastAbout, readAbout, type About } from '../../services/api/about.js';
import { findScoreboard, lastScoreboard } from '../../services/api/client.js';
import { hiddenKey, unknownKey } from '../../services/api/player.js';
import { isSettled } from '../../services/storage/dailies.js';
import { chooseWords, hasChosenWords, wordsLanguage } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { dailyText } from '../daily/messages/index.js';
import { boardText } from '../leaderboard/messages/index.js';
import { Ranking } from '../leaderboard/ranking.js';

function boardTool(page: GamePage, ranking: Ranking): ToolButton {
  async function open(): Promise<void> {
    const { PublicBoard } = await import('../leaderboard/public-board.js');
    page.openSheet(boardText.title, await PublicBoard.open(page, ranking));
  }
  return { icon: 'board', label: boardText.title, caption: boardText.standings[ranking.standing], open };
}

/** Someone who reads the pages in a language that has words is offered those, until they have chosen. */
function offerOfWords({ listing, game }: GamePage): ToolButton[] {
  const { lang } = document.documentElement;
  if (hasChosenWords || game.recording || !editionOf(listing.id, lang)) return [];
  return [
    {
      label: wordsText.offer({ language: languageName(lang) }),
      isMinor: true,
      open: () => chooseWords(lang),
    },
  ];
}

/** The player chooses everything. Ranked modes go to the scoreboard, if the site has public boards. */
export function openFreePlay(page: GamePage): PlayContext {
  const { listing } = page;
  // What was true on the last visit is shown at once, so that the bar does not jump.
  const hasBoards = new Store(!!lastScoreboard() && !lastAbout().roomsOnly);
  const edition = editionOf(listing.id, wordsLanguage);
  const ranking = new Ranking(page);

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
      recordChanges('daily/'),
      recordChanges('player'),
      unknownKey,
      hiddenKey,
      hasBoards,
      ranking.next,
    ],
    setUp: { edition },
    followsWords: true,
    caption: () => wordsNote(listing.id),
    nextLink: () =>
      isSettled(listing.id, today.value)
        ? undefined
        : { path: `${listing.id}/#daily`, label: dailyText.playToday },
    statusOpener: () => (hasBoards.value ? boardTool(page, ranking).open : undefined),
    tools: () => [...(hasBoards.value ? [boardTool(page, ranking)] : []), ...offerOfWords(page)],
    shareable: () => endingOnShow(page),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'free'),
    onReady: () => ranking.onReady(),
    onSync: () => ranking.onReady(),
    onStart: () => ranking.onStart(),
    onQuit: () => ranking.dropTickets(),
    onEnd: (ending) => ranking.onEnd(ending),
  };
}
