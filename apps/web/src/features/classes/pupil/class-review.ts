import type { Recording } from '@orbit-arcade/game-kit';
import { DeliveryStatus } from '../../../game-host/delivery-status.js';
import type { GamePage, PlayContext } from '../../../game-host/play-context.js';
import { reopen } from '../../../lib/current-link.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { reviewText } from '../../review/messages/index.js';
import { reviewContext } from '../../review/review-context.js';
import { addReviews } from '../../review/spelling-games.js';
import { pupilText } from './messages/index.js';
import { arrive, PupilSession } from './pupil-session.js';
import { whoIsPlaying } from './sign-in-prompt.js';
import { fetchWords, storedWords, storeWords } from './spelled-words.js';
import { fetchTilesAndTests, isEarlyReader } from './tiles-and-tests.js';

/** A pupil's review. With no network it goes by what the device last heard, and its result waits. */
export async function openClassReview(page: GamePage, link: string): Promise<PlayContext> {
  const session = new PupilSession(arrive(link));
  const pupil = await whoIsPlaying(session, page, reviewText.title);
  session.watchForTimeout(reopen, page.signal);
  await Promise.allSettled([fetchWords(session), fetchTilesAndTests(session)]);
  const delivery = new DeliveryStatus(page);
  const review = await reviewContext(page, {
    words: storedWords(session),
    storageKey: session.rooms.open(session.reviewStore, 0),
    isEarlyReader: isEarlyReader(session),
    morePath: session.reviewPath,
    donePath: session.homePath,
  });

  async function keep(ended: { recording: Recording; at: number }): Promise<void> {
    const words = await addReviews(storedWords(session), [ended]);
    if (session.pupil?.key === pupil.key) storeWords(session, words);
  }

  return {
    ...review,
    follows: [session.pupilChanges],
    menu: null,
    caption: () => `${pupil.name} · ${reviewText.title}`,
    tools: () => [
      { label: pupilText.myWork, isMinor: true, open: () => leaveFor(siteUrl(session.homePath)) },
    ],
    // Next player has been pressed, in this tab or another.
    redirect: () => (session.pupil?.key === pupil.key ? undefined : location.hash),
    onEnd({ recording }) {
      const ended = { recording, at: Date.now() };
      delivery.send({ ...ended, path: `classes/${session.id}/reviews`, key: pupil.key, pupil: pupil.id });
      void keep(ended);
    },
  };
}
