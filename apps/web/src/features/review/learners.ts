// Whoever has spelled on this device, with their words. It is all derived from the history.
import { collectWords, type SpelledWord, type SpellingGame } from '@orbit-arcade/spaceman-core/review';
import type { Result } from '../../services/storage/history.js';
import { findRecordings, readAllGames } from '../../services/storage/played-games.js';
import { allProfiles, NO_PROFILE, profilesEver, type Profile } from '../../services/storage/profiles.js';
import { isOfSpelling } from './has-spelled.js';
import { spellingGameOf } from './spelling-games.js';

/** Games are replayed this many at a time, so that the page can draw and answer in between. */
const GAMES_AT_ONCE = 50;

export interface Learner {
  readonly id: string;
  /** The device's own learner has none. */
  readonly profile?: Profile;
  readonly words: readonly SpelledWord[];
  /** The ids of their games of spelling. */
  readonly games: readonly string[];
}

async function wordsIn(results: readonly Result[]): Promise<SpelledWord[]> {
  const { recordings } = await findRecordings(results.map(({ id }) => id));
  const games: SpellingGame[] = [];
  for (const [place, { id, at, kind }] of results.entries()) {
    const recording = recordings.get(id);
    const game = recording && (await spellingGameOf(recording, at, kind === 'review'));
    if (game) games.push(game);
    if ((place + 1) % GAMES_AT_ONCE === 0) await new Promise((next) => setTimeout(next));
  }
  return collectWords(games);
}

/** Each profile, and then the device's own learner if it has words. Games of a profile that is not here are nobody's. */
export async function readLearners(): Promise<Learner[]> {
  const results = (await readAllGames()).results.filter(isOfSpelling);
  const earlierOwners = new Map(
    profilesEver().flatMap(({ id, earlierGames }) => earlierGames.map((game) => [game, id])),
  );
  const learners: Learner[] = [];
  for (const profile of [...allProfiles(), undefined]) {
    const id = profile?.id ?? NO_PROFILE;
    const own = results.filter(
      (result) => (result.profile ?? earlierOwners.get(result.id) ?? NO_PROFILE) === id,
    );
    const words = await wordsIn(own);
    if (profile || words.length > 0)
      learners.push({ id, ...(profile && { profile }), words, games: own.map((result) => result.id) });
  }
  return learners;
}
