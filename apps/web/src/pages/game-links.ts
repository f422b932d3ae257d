import { openChallenge } from '../features/challenge/play-challenge.js';
import { openDaily } from '../features/daily/play-daily.js';
import { openDay, openPractice } from '../features/daily/play-practice.js';
import { openFreePlay, openMode } from '../features/play/free-play.js';
import { openOwnGame } from '../features/play/own-game.js';
import {
  watchFromClub,
  watchFromHistory,
  watchFromScoreboard,
  watchLinked,
} from '../features/replay/watch-replay.js';
import type { GamePage, LinkOpener, PlayContext } from '../game-host/play-context.js';
import { AppError } from '../lib/errors.js';
import type { Link } from '../lib/fragment.js';
import { linksText } from '../lib/messages/index.js';

/** The kinds of link. Each is a promise: links that people have shared must keep opening. */
const OPENERS = new Map<string, LinkOpener>([
  ['', openFreePlay],
  ['mode', openMode],
  ['daily', openDaily],
  ['practice', openPractice],
  ['day', openDay],
  ['challenge', openChallenge],
  ['own', openOwnGame],
  ['watch', watchLinked],
  ['history', watchFromHistory],
  ['replay', watchFromScoreboard],
  ['club', watchFromClub],
  [
    'course',
    async (page, link) => (await import('../features/learn/play-course.js')).openCourseList(page, link),
  ],
  ['review', async (page, link) => (await import('../features/learn/play-review.js')).openReview(page, link)],
  [
    'class-review',
    async (page, id) => (await import('../features/classes/pupil/class-review.js')).openClassReview(page, id),
  ],
  [
    'room',
    async (page, id) => (await import('../features/classes/pupil/play-in-room.js')).openRoom(page, id),
  ],
]);

export async function openLink(page: GamePage, { kind, value }: Link): Promise<PlayContext> {
  const open = OPENERS.get(kind);
  if (!open) throw new AppError(linksText.mangled);
  return open(page, value);
}
