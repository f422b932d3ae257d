// The words that a pupil has spelled, as the class has them. The device keeps a copy, to review with no network.
import type { SpelledWord } from '@orbit-arcade/spaceman-core/review';
import * as v from 'valibot';
import { callApi } from '../../../services/api/client.js';
import type { UnsentResult } from '../../../services/outbox/unsent-results.js';
import { readRecord } from '../../../services/storage/local-store.js';
import type { PupilSession } from './pupil-session.js';

const Words = v.custom<readonly SpelledWord[]>((input) =>
  v.is(
    v.array(v.object({ word: v.string(), language: v.string(), tries: v.array(v.array(v.unknown())) })),
    input,
  ),
);

export function storedWords({ store }: PupilSession): readonly SpelledWord[] {
  return readRecord('words', Words, store) ?? [];
}

export function storeWords({ store }: PupilSession, words: readonly SpelledWord[]): void {
  store.write('words', words);
}

/** The reviews that the class does not have yet are added. Counting one twice changes nothing. */
export async function fetchWords(session: PupilSession): Promise<void> {
  const { pupil, unsent } = session;
  const { words } = await callApi('GET /classes/{class}/words', {
    path: { class: session.id },
    key: pupil?.key,
  });
  const reviews = [...unsent, ...session.unsent].filter(({ path }) => path.endsWith('/reviews'));
  const all = reviews.length > 0 ? await withReviews(words, reviews) : words;
  if (session.pupil?.key === pupil?.key) storeWords(session, all);
}

async function withReviews(
  words: readonly SpelledWord[],
  reviews: readonly UnsentResult[],
): Promise<SpelledWord[]> {
  return (await import('../../review/spelling-games.js')).addReviews(words, reviews);
}
