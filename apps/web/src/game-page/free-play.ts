import { html } from 'lit';
import { dateOf } from '../data/calendar.js';
import { dailyResult } from '../data/dailies.js';
import { shelf } from '../data/shelf.js';
import { findScoreboard } from '../scoreboard/api.js';
import type { GamePage } from './page.js';
import { keepResults } from './results.js';

async function addScoreboard(page: GamePage): Promise<void> {
  const { element, listing } = page;
  if (!(await findScoreboard())) return;
  const { rankGames } = await import('../scoreboard/ranking.js');
  const open = async (): Promise<void> => {
    const { PublicBoard } = await import('../scoreboard/board.js');
    page.openSheet('Scoreboard', new PublicBoard(listing, page.mode ?? ''));
  };
  page.setTool('board', { label: 'Scoreboard', open });
  await rankGames(page, shelf, () =>
    page.mode && listing.isRanked(page.mode) ? { game: listing.id, options: element.options } : null,
  );
}

export function openFreePlay(page: GamePage): void {
  const isDone = (dailyResult(page.listing.id, dateOf(new Date())) ?? 'started') !== 'started';
  page.setHeading(isDone ? 'Free play' : html`<a href="#daily">Play today’s puzzle</a>`);
  keepResults(page, { kind: () => 'free' });
  // The game plays as well without it.
  addScoreboard(page).catch(() => undefined);
}
