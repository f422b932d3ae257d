import type { GamePage, PlayContext, ToolButton } from '../../game-host/play-context.js';
import { endingOnShow } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { editionOf } from '../../games/editions.js';
import { languageName } from '../../i18n/languages.js';
import { wordsText } from '../../i18n/messages/index.js';
import { Store } from '../../lib/store.js';
import { minutes, today } from '../../lib/today.js';
import {
  hasPublicBoards,
  lastAbout,
  lastHadBoards,
  readAbout,
  type About,
} from '../../services/api/about.js';
import { findScoreboard } from '../../services/api/client.js';
import { hiddenKey, unknownKey } from '../../services/api/player.js';
import { isSettled } from '../../services/storage/dailies.js';
import { chooseWords, hasChosenWords, wordsLanguage } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { toast } from '../../ui/alerts.js';
import { dailyText } from '../daily/messages/index.js';
import { boardText } from '../leaderboard/messages/index.js';
import { rankedModes } from '../leaderboard/ranked-modes.js';
import { Ranking } from '../leaderboard/ranking.js';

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
  const hasBoards = new Store(lastHadBoards());
  const edition = editionOf(listing.id, wordsLanguage);
  const ranking = new Ranking(page);

  function follow(about: About | null): void {
    const isPublic = hasPublicBoards(about);
    ranking.switch(isPublic);
    hasBoards.set(isPublic);
  }

  /** At first it goes by what the scoreboard last said, so that a ticket need not wait for it to say so again. */
  async function findBoards(): Promise<void> {
    follow((await findScoreboard()) ? lastAbout() : null);
    follow(await readAbout());
  }
  function boardPath(): string | undefined {
    return hasBoards.value ? `scoreboard/#${listing.id}=${page.mode ?? ''}` : undefined;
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
    ],
    setUp: { edition },
    followsWords: true,
    get menu() {
      const path = boardPath();
      return path ? [[path, boardText.title] as const] : [];
    },
    caption: () =>
      [ranking.isCounting && boardText.counts, wordsNote(listing.id)].filter(Boolean).join(' · '),
    nextLink: () =>
      isSettled(listing.id, today.value)
        ? undefined
        : { path: `${listing.id}/#daily`, label: dailyText.playToday },
    statusPath: () => (ranking.delivery.isInPageOnly ? undefined : boardPath()),
    tools: () => offerOfWords(page),
    shareable: () => endingOnShow(page),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'free'),
    onReady: () => ranking.onReady(),
    onSync: () => ranking.onReady(),
    onStart: () => ranking.onStart(),
    onQuit: () => ranking.dropTickets(),
    onEnd: (ending) => ranking.onEnd(ending),
  };
}

/** Free play, set to one of the scoreboard's modes. A game that is under way goes on first. */
export async function openMode(page: GamePage, wanted: string): Promise<PlayContext> {
  const { game, listing, signal } = page;
  const { choices = {} } = (await rankedModes(listing)).find(({ mode }) => mode === wanted) ?? {};
  function choose(): void {
    history.replaceState(null, '', location.pathname + location.search);
    if (game.outcome) game.quit();
    game.choose(choices);
    const underWay: Record<string, unknown> = { ...game.recording?.options };
    if (Object.entries(choices).some(([name, value]) => name in underWay && underWay[name] !== value))
      toast(boardText.otherGameFirst);
  }
  game.addEventListener('game-ready', () => queueMicrotask(choose), { once: true, signal });
  return openFreePlay(page);
}
