import { sql } from 'kysely';
import type { GameFilter } from './games.js';
import type { Queries, Review } from './tables.js';

export type ReviewRow = Pick<Review, 'language' | 'played_at' | 'marks'>;

/** The latest so many of a pupil's are read: eight a day for a year. */
const MOST_READ = 3000;

export function readReviews(
  queries: Queries,
  pupil: string,
  { since = 0, sentBy }: Omit<GameFilter, 'of'>,
): Promise<ReviewRow[]> {
  return queries
    .selectFrom('reviews')
    .select(['language', 'played_at', 'marks'])
    .where('pupil_id', '=', pupil)
    .where('played_at', '>=', since)
    .$if(!!sentBy, (query) => query.where('sent_by', '=', sentBy ?? ''))
    .orderBy('played_at', 'desc')
    .limit(MOST_READ)
    .execute();
}

export async function readReviewBytes(queries: Queries, pupil: string): Promise<number> {
  const { bytes } = await queries
    .selectFrom('reviews')
    .select(sql<number>`coalesce(sum(bytes), 0)`.as('bytes'))
    .where('pupil_id', '=', pupil)
    .executeTakeFirstOrThrow();
  return bytes;
}

/** One that is there already stays as it is. */
export async function insertReview(transaction: Queries, review: Review): Promise<void> {
  await transaction
    .insertInto('reviews')
    .values(review)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}
