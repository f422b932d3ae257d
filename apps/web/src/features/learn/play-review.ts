import type { GamePage, PlayContext } from '../../game-host/play-context.js';
import { NO_PROFILE, playingProfile, storesOf } from '../../services/storage/profiles.js';
import { readLearners } from '../review/learners.js';
import { reviewText } from '../review/messages/index.js';
import { reviewContext } from '../review/review-context.js';
import { withName } from '../review/who-plays.js';
import { childPath, reviewPath } from './links.js';
import { learnText } from './messages/index.js';

/** The review of one of the people who use this device. */
export async function openReview(page: GamePage, link: string): Promise<PlayContext> {
  const [asked] = link.split('.');
  const learners = await readLearners();
  const id = asked || (playingProfile()?.id ?? NO_PROFILE);
  const { profile, words = [] } = learners.find((learner) => learner.id === id) ?? {};
  // The link to the next review must differ from this page's, or following it would do nothing.
  if (link !== id) history.replaceState(null, '', `#review=${id}`);
  const review = await reviewContext(page, {
    words,
    storageKey: storesOf(id).review,
    isEarlyReader: profile?.isEarlyReader ?? false,
    morePath: `${reviewPath(id)}.more`,
    donePath: childPath(id),
  });
  return {
    ...review,
    profile: profile?.id,
    menu: [[childPath(id), learnText.title]],
    caption: () => withName(profile, reviewText.title),
    kind: () => 'review',
  };
}
