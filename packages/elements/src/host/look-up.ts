// Fetched when a player first asks for a meaning.
import { define } from '@orbit-arcade/words/definitions';
import type { GameController } from './controller.js';

/** `undefined` if the definitions could not be loaded. */
export function describe(game: GameController, word: string): Promise<string | undefined> {
  return define(word).then(
    (found) =>
      found
        ? game.text('definition', { ...found, part: found.partOfSpeech })
        : game.text('noMeaning', { word }),
    () => undefined,
  );
}

/** Scrolls only the game's own boxes, and leaves the host's page where it is. */
export function scrollToMeaning(game: GameController): void {
  const meaning = game.host.renderRoot.querySelector('.meaning');
  const box = meaning?.closest('.content, .stage');
  if (!meaning || !box) return;
  box.scrollTop += Math.max(0, meaning.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom);
}
