import { isUnderWay } from '../../game-host/game-element.js';
import { gamePageText } from '../../game-host/messages/index.js';
import type { GamePage, PlayContext } from '../../game-host/play-context.js';
import { endingOnShow } from '../../game-host/sharing.js';
import { loadEngineIn } from '../../games/contract/listing.js';
import { unpackOwnGame } from '../../services/links/linked-games.js';
import { playingProfile, storesOf } from '../../services/storage/profiles.js';
import { saveTitle } from '../../services/storage/titles.js';
import { profileSwitch, withName } from '../review/who-plays.js';

/** A game that someone has made, with their words or their settings. */
export async function openOwnGame(page: GamePage, packed: string): Promise<PlayContext> {
  const { listing } = page;
  const { title, options, wordsLanguage } = await unpackOwnGame(listing, packed);
  const engine = await loadEngineIn(listing, wordsLanguage);
  const isSpelling = listing.testsSpelling?.(options);
  const profile = isSpelling ? playingProfile() : undefined;
  return {
    profile: profile?.id,
    tools: () => (isSpelling && !isUnderWay(page.game) ? profileSwitch(profile) : []),
    setUp: {
      options: profile?.isEarlyReader ? { ...options, input: 'tiles' } : options,
      edition: engine.edition,
      ...(profile && { storageKey: storesOf(profile.id).games }),
    },
    menu: [[`make/#${listing.id}=${packed}`, gamePageText.editOwnGame]],
    caption: () => withName(profile, title || gamePageText.ownGame),
    shareable: () => endingOnShow(page),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'own'),
    onEnd({ recording }) {
      const mode = engine.mode(recording.options);
      if (listing.hasOwnWords(mode)) saveTitle({ game: listing.id, mode, title });
    },
  };
}
