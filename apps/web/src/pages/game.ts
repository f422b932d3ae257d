import type { GameElement } from '../game-host/game-element.js';
import { Runner } from '../game-host/game-runner.js';
import type { Listing } from '../games/listing/listing.js';
import { link } from '../lib/current-link.js';
import { beginVisit } from './start-page.js';

/** Whatever had focus went with the last link, so a keyboard or a screen reader is put on what took its place. */
async function focusAgain(main: HTMLElement, game: GameElement): Promise<void> {
  if (game.isConnected) await game.updateComplete;
  if (document.activeElement !== document.body) return;
  (game.isConnected ? game : main.querySelector<HTMLElement>('.button'))?.focus();
}

/** Runs a game's page, with a new runner for each link that it is taken to. */
export function openGamePage(listing: Listing): void {
  const main = document.querySelector('main') as HTMLElement;
  let runner = new Runner(listing, main);

  async function followLink(): Promise<void> {
    runner.stop();
    runner = new Runner(listing, main);
    await runner.run(link.value);
    await focusAgain(main, runner.game);
  }

  link.subscribe(() => void followLink());
  void runner.run(link.value);
  beginVisit(new Promise((ready) => main.addEventListener('game-ready', ready)));
}
