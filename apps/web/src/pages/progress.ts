import { AllProgress } from '../progress/all-progress.js';
import { YourData } from '../progress/your-data.js';
import { findScoreboard } from '../scoreboard/api.js';
import { beginVisit } from '../visit.js';

async function open(): Promise<void> {
  const games = new AllProgress();
  document.querySelector('main')?.append(games);
  await games.read();
  games.after(new YourData());
  if (!(await findScoreboard())) return;
  const { AccountPanel } = await import('../scoreboard/account.js');
  games.after(new AccountPanel());
}

void open();
beginVisit();
