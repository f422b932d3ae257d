import type { SpacemanOptions } from '@orbit-arcade/spaceman-core';
import type { GamePage, PlayContext } from '../../game-host/play-context.js';
import { AppError } from '../../lib/errors.js';
import { linksText } from '../../lib/messages/index.js';
import { NO_PROFILE, playingProfile, readProfile, storesOf } from '../../services/storage/profiles.js';
import { saveTitle } from '../../services/storage/titles.js';
import { reviewText } from '../review/messages/index.js';
import { withName } from '../review/who-plays.js';
import { findCourseList, optionsOfCourseList } from '../word-lists/course.js';
import { childPath, type CourseActivity } from './links.js';
import { learnText } from './messages/index.js';

const ACTIVITIES: Readonly<Record<CourseActivity, Partial<SpacemanOptions>>> = {
  practise: { task: 'spell', cue: 'look' },
  listen: { task: 'spell', cue: 'listen' },
  test: { task: 'test', cue: 'listen' },
};

/** A list of the course, played by one child, whose saves and bests are their own. */
export async function openCourseList(page: GamePage, link: string): Promise<PlayContext> {
  const [id = '', activity = 'practise', child] = link.split('.');
  if (page.listing.id !== 'spaceman' || !Object.hasOwn(ACTIVITIES, activity))
    throw new AppError(linksText.mangled);
  const list = await findCourseList(id);
  const profile = readProfile(child) ?? playingProfile();
  const back = childPath(profile?.id ?? NO_PROFILE);
  // A reload, or Back, keeps the results on show. Coming from the child's page is for another go.
  let isNewVisit = history.state === null;
  history.replaceState({}, '');
  return {
    setUp: {
      options: {
        ...optionsOfCourseList(list),
        ...ACTIVITIES[activity as CourseActivity],
        ...(profile?.isEarlyReader && { input: 'tiles' }),
      },
      ...(profile && { storageKey: storesOf(profile.id).games }),
    },
    profile: profile?.id,
    menu: [[back, learnText.title]],
    caption: () => withName(profile, list.title),
    note: () => (activity === 'test' || page.game.outcome ? undefined : list.rule),
    nextLink: () => (page.game.outcome ? { path: back, label: reviewText.done, isMain: true } : undefined),
    kind: ({ isPractice }) => (isPractice ? 'practice' : 'own'),
    onReady() {
      if (isNewVisit && page.game.outcome) queueMicrotask(() => page.game.quit());
      isNewVisit = false;
    },
    onEnd({ isPractice }) {
      if (page.mode && !isPractice) saveTitle({ game: page.listing.id, mode: page.mode, title: list.title });
    },
  };
}
