import { AllProgress } from '../progress/all-progress.js';
import { YourData } from '../progress/your-data.js';
import { readAbout } from '../scoreboard/about.js';
import { currentPlayer } from '../scoreboard/player.js';
import { beginVisit } from '../visit.js';

async function open(): Promise<void> {
  const games = new AllProgress();
  document.querySelector('main')?.append(games);
  await games.read();
  games.after(new YourData());
  const about = await readAbout();
  // Someone who joined before the boards were closed can still delete their player.
  if (!about || (about.roomsOnly && !currentPlayer())) return;
  const { AccountPanel } = await import('../scoreboard/account.js');
  games.after(new AccountPanel());
}

void open();
beginVisit();
