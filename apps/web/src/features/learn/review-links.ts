import { dueToday } from '../review/due.js';
import { readLearners } from '../review/learners.js';
import { reviewText } from '../review/messages/index.js';
import { nameOfProfile } from '../review/who-plays.js';
import { reviewPath } from './links.js';

/** For the home page: a link for each person who has words due. */
export async function reviewLinks(): Promise<{ path: string; label: string }[]> {
  const learners = await readLearners();
  return learners.flatMap(({ id, profile, words }) => {
    const { length: count } = dueToday(words);
    const due = reviewText.due({ count });
    const label =
      learners.length > 1 || profile?.name ? reviewText.dueFor({ name: nameOfProfile(profile), due }) : due;
    return count > 0 ? { path: reviewPath(id), label } : [];
  });
}
