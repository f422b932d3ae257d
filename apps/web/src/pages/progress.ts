import { html, render } from 'lit';
import { readHistory } from '../data/history.js';
import { fileInTray } from '../data/in-tray.js';
import { GAMES } from '../games.js';
import { GameProgress } from '../progress/game-progress.js';
import { YourData } from '../progress/your-data.js';
import { findScoreboard } from '../scoreboard/api.js';
import { messageOf } from '../ui/panel.js';
import { beginVisit } from '../visit.js';

const games = document.querySelector('#games') as HTMLElement;
let news = '';

async function showProgress(): Promise<void> {
  const { results, setAside } = await fileInTray()
    .then(readHistory)
    .catch((error: unknown) => {
      news = messageOf(error);
      return { results: [], setAside: 0 };
    });
  if (setAside > 0) news = `Damaged records set aside: ${setAside}. The rest is here.`;
  const panels = GAMES.map(
    (listing) =>
      new GameProgress(
        listing,
        results.filter(({ game }) => game === listing.id),
      ),
  );
  render(
    html`<p class="news" role="status">${news}</p>
      ${panels}`,
    games,
  );
}

async function open(): Promise<void> {
  await showProgress();
  games.after(new YourData());
  if (await findScoreboard()) games.after(new (await import('../scoreboard/account.js')).AccountPanel());
}

addEventListener('progress-change', () => void showProgress());
void open();
beginVisit();
