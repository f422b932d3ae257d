import { AllProgress } from '../features/progress/all-progress.js';
import { readAbout } from '../services/api/about.js';
import { currentPlayer } from '../services/api/player.js';
import { startPage } from './start-page.js';

async function open(): Promise<void> {
  const progress = new AllProgress();
  document.querySelector('main')?.append(progress);
  await progress.read();

  const about = await readAbout();
  // Someone who joined before the boards were closed can still delete their player.
  if (!about || (about.roomsOnly && !currentPlayer())) return;
  const { AccountPanel } = await import('../features/leaderboard/account.js');
  progress.account = new AccountPanel();
}

void startPage(open);
