import type { Stage, Way } from '../../game-host/play-context.js';
import { endingOnShow } from '../../game-host/sharing.js';
import { loadEngineIn } from '../../games/listing/listing.js';
import { unpackOwnGame } from '../../services/links/linked-games.js';
import { keepTitle } from '../../services/storage/titles.js';
import { text } from '../../texts/index.js';

/** A game that someone has made, with their words or their settings. */
export async function openOwnGame(stage: Stage, packed: string): Promise<Way> {
  const { listing } = stage;
  const { title, options, wordsLanguage } = await unpackOwnGame(listing, packed);
  const engine = await loadEngineIn(listing, wordsLanguage);
  return {
    setUp: { options, edition: engine.edition },
    menu: [[`make/#${listing.id}=${packed}`, text.gamePage.editOwnGame]],
    caption: () => title || text.gamePage.ownGame,
    shareable: () => endingOnShow(stage),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'own'),
    onEnd({ recording }) {
      const mode = engine.mode(recording.options);
      if (listing.hasOwnWords(mode)) keepTitle({ game: listing.id, mode, title });
    },
  };
}
