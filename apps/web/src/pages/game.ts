import type { GameElement } from '../game-host/game-element.js';
import { GameRunner } from '../game-host/game-runner.js';
import type { Listing } from '../games/contract/listing.js';
import { currentLink } from '../lib/current-link.js';
import { openLink } from './game-links.js';
import { startPage } from './start-page.js';

/** Whatever had focus went with the last link, so a keyboard or a screen reader is put on what took its place. */
async function focusAgain(main: HTMLElement, game: GameElement): Promise<void> {
  if (game.isConnected) await game.updateComplete;
  if (document.activeElement !== document.body) return;
  (game.isConnected ? game : main.querySelector<HTMLElement>('.button'))?.focus();
}

/** Runs a game's page, with a new runner for each link that it is taken to. */
export function openGamePage(listing: Listing): void {
  const main = document.querySelector('main') as HTMLElement;
  let runner = new GameRunner(listing, main);

  async function followLink(): Promise<void> {
    runner.stop();
    runner = new GameRunner(listing, main);
    await runner.run((page) => openLink(page, currentLink.value));
    await focusAgain(main, runner.game);
  }

  function open(): Promise<void> {
    currentLink.subscribe(() => void followLink());
    return runner.run((page) => openLink(page, currentLink.value));
  }

  void startPage(open, { ready: new Promise((ready) => main.addEventListener('game-ready', ready)) });
}
