import { ReplayCursor, type Recording } from '@orbit-arcade/game-kit';
import { markWords, type SpacemanState } from '@orbit-arcade/spaceman-core';
import { collectWords, type SpelledWord, type SpellingGame } from '@orbit-arcade/spaceman-core/review';
import { loadEngine } from '../../games/contract/listing.js';
import { listingOf } from '../../games/listings.js';

/** What review needs of a recording, unless this version cannot replay it. */
export async function spellingGameOf(
  recording: Recording,
  at: number,
  isReview: boolean,
): Promise<SpellingGame | undefined> {
  const engine = await loadEngine(listingOf('spaceman'), recording.edition);
  const played = engine && ReplayCursor.openAtEnd(engine, recording);
  if (!played?.ok) return undefined;
  const state = played.value.state as SpacemanState;
  return { at, isReview, options: state.options, language: state.writing.language, marks: markWords(state) };
}

export async function addReviews(
  words: readonly SpelledWord[],
  reviews: readonly { readonly recording: Recording; readonly at: number }[],
): Promise<SpelledWord[]> {
  const games = await Promise.all(reviews.map(({ recording, at }) => spellingGameOf(recording, at, true)));
  return collectWords(
    games.filter((game) => !!game),
    words,
  );
}
