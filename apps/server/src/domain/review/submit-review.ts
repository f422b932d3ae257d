import type { SpacemanOptions } from '@orbit-arcade/spaceman-core';
import { MOST_IN_A_REVIEW } from '@orbit-arcade/spaceman-core/review';
import { sign } from '../../lib/secrets.js';
import { packMarks } from '../../store/formats/marks.js';
import { insertReview, readReviewBytes } from '../../store/reviews.js';
import { readSignIn } from '../../store/sign-ins.js';
import type { Player } from '../../store/tables.js';
import { ApiError } from '../errors.js';
import type { Services } from '../services.js';
import { notInClass } from '../sign-in.js';
import { BYTES_A_ROW, MEGABYTE, notOver, outOfSpace, timeOfPlay, type Submission } from '../submissions.js';
import { verify } from '../verify.js';
import { wordsLanguageOf } from './spelled-words.js';

/** Checks a finished review, and answers once it is on disk. Sending it again changes nothing. */
export async function submitReview(
  { database, settings, now }: Services,
  player: Player,
  classId: string,
  sent: Submission,
): Promise<void> {
  const { recording, score, markWords } = await verify(sent.recording, {});
  const options: Partial<SpacemanOptions> = recording.options;
  if (options.task !== 'spell' || !options.words || options.words.length > MOST_IN_A_REVIEW)
    throw new ApiError(
      'wrong-options',
      `A review is Spaceman's spelling of a list of up to ${MOST_IN_A_REVIEW} words.`,
    );
  if (score === undefined) throw notOver();
  const stored = { recording: JSON.stringify(recording), marks: packMarks(markWords(), []) };

  // The pupil is looked up under the lock, as a teacher may just have merged them.
  await database.transact(async (transaction) => {
    const signIn = await readSignIn(transaction, player, classId);
    if (!signIn) throw notInClass();
    if ((await readReviewBytes(transaction, signIn.pupil.id)) >= settings.playerQuota * MEGABYTE)
      throw outOfSpace('player-full', "This pupil's reviews", settings.playerQuota);
    await insertReview(transaction, {
      ...stored,
      id: sign(database.secret, 'review', player.id, stored.recording),
      pupil_id: signIn.pupil.id,
      sent_by: player.id,
      language: wordsLanguageOf(options, recording.edition),
      played_at: timeOfPlay(now(), sent.age, signIn.pupil.created_at),
      bytes: Buffer.byteLength(stored.recording + stored.marks) + BYTES_A_ROW,
    });
  });
}
