import { Runner } from '../game-page/runner.js';
import type { Listing } from '../games/listing.js';
import { link } from '../stores/link.js';
import { beginVisit } from '../visit.js';

/** Runs a game's page, with a new runner for each link that it is taken to. */
export function openGamePage(listing: Listing): void {
  const main = document.querySelector('main') as HTMLElement;
  const bar = document.querySelector('.bar-rest') as HTMLElement;
  let runner: Runner | undefined;

  function followLink(): void {
    runner?.stop();
    runner = new Runner(listing, { main, bar });
    void runner.run(link.value);
  }

  link.subscribe(followLink);
  followLink();
  beginVisit(new Promise((ready) => main.addEventListener('game-ready', ready)));
}
