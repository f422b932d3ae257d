import { unpackOwnGame } from '../checked.js';
import { endingOnShow } from '../game-page/sharing.js';
import type { Stage, Way } from '../game-page/way.js';
import { text } from '../texts/index.js';

/** A game that someone has made, with their words or their settings. */
export async function openOwnGame(stage: Stage, packed: string): Promise<Way> {
  const { title, options } = await unpackOwnGame(stage.listing, packed);
  return {
    setUp: { options },
    menu: [[`make/#${stage.listing.id}=${packed}`, text.gamePage.editOwnGame]],
    heading: () => title || text.gamePage.ownGame,
    shareable: () => endingOnShow(stage),
    kind: () => 'own',
  };
}
