// A week's work before it is set: what it starts from, its draft in the browser, and the rooms that it makes.
import type { WordListEntry } from '@orbit-arcade/words/list';
import * as v from 'valibot';
import { loadEngine, type Activity } from '../../../../games/contract/listing.js';
import { LISTINGS } from '../../../../games/listings.js';
import { dateOf, daysAfter, isDate, writeDate } from '../../../../lib/dates.js';
import { AppError, describeEngineError } from '../../../../lib/errors.js';
import { today } from '../../../../lib/today.js';
import { apiErrorsText } from '../../../../services/api/messages/index.js';
import type { Room } from '../../../../services/api/routes.js';
import type { OwnGame } from '../../../../services/links/linked-games.js';
import { wordsLanguage } from '../../../../services/storage/language-choices.js';
import { newList, SavedList } from '../../../../services/storage/lists.js';
import { localStore, readRecord } from '../../../../services/storage/local-store.js';
import { gameOf, optionsOfActivities, titleWith } from '../../../word-lists/list-to-game.js';
import { merge } from '../../../word-lists/rows.js';
import { activityIn, wordsOf } from '../../rooms/activity.js';
import { lastDayOf } from '../client/wording.js';
import { workText } from '../messages/index.js';
import { timesOf, type Days } from './date-fields.js';

/** The game whose activities play a list. */
export const WORD_GAME = LISTINGS[0];

/** A list with the settings that go with it, such as its language. */
export interface Words {
  /** That of its unit, or of its list in the course. */
  readonly title?: string;
  readonly entries: readonly WordListEntry[];
  readonly options: Readonly<Record<string, unknown>>;
}

export interface WeekPlan {
  readonly title: string;
  readonly days: Days;
  readonly activities: readonly Activity[];
  /** The language of any list that does not say. */
  readonly language: string;
  /** The day on which a test opens. With none it is the last day. */
  readonly testDay: string;
  /** A list that has units, and the course, go on a list a week. */
  readonly weeks: number;
}

/** The longest term. */
export const MOST_WEEKS = 14;

export function isTestActivity({ options }: Activity): boolean {
  return WORD_GAME.isTest?.(options) ?? false;
}

/** The rooms that were set with the latest of some, earliest to open last. A test opens after the rest, and closes with them. */
function latestWeekOf(rooms: readonly Room[]): Room[] {
  const [latest] = rooms;
  return rooms.filter(
    (room) =>
      room.opensAt === latest?.opensAt ||
      (latest &&
        WORD_GAME.isTest?.(latest.options) &&
        latest.closesAt !== null &&
        room.closesAt === latest.closesAt),
  );
}

/** The rooms with lists that were last set for a group, or with `''` for everyone. `rooms` come latest first. */
export function lastRoomsOf(rooms: readonly Room[], group: string): Room[] {
  const own = rooms.filter(
    (room) => wordsOf(room).length > 0 && (group ? room.groups.includes(group) : room.groups.length === 0),
  );
  return latestWeekOf(own);
}

/** Next week starts from the last that was set: its activities, its language, and its days a week on. A week to come is offered again while a group that had work before has none in it. */
export function nextPlan(rooms: readonly Room[]): WeekPlan {
  const withWords = rooms.filter((room) => wordsOf(room).length > 0);
  const week = latestWeekOf(withWords);
  const last = week.at(-1);
  const all = WORD_GAME.activities ?? [];
  const activities = all.filter((activity) => week.some((room) => activityIn(room) === activity));
  const isLeftOut = (group: string): boolean =>
    !week.some(({ groups }) => groups.length === 0 || groups.includes(group));
  const hasGap = withWords.some(
    ({ groups, closesAt }) => (closesAt ?? 0) > Date.now() && groups.some(isLeftOut),
  );
  const step = hasGap && last && last.opensAt > Date.now() ? 0 : 7;
  const aWeekOn = last?.closesAt && {
    from: daysAfter(dateOf(new Date(last.opensAt)), step),
    until: daysAfter(lastDayOf(last.closesAt), step),
  };
  return {
    title: '',
    testDay: '',
    weeks: 1,
    days:
      aWeekOn && aWeekOn.until >= today.value
        ? aWeekOn
        : { from: today.value, until: daysAfter(today.value, 6) },
    activities: activities.length > 0 ? activities : all.slice(0, 1),
    language: (last?.options.language as string | undefined) ?? wordsLanguage,
  };
}

/** The day on which the first week's test opens. Work with no last day opens all at once. */
export function testDayOf({ testDay, days }: WeekPlan): string {
  return days.until ? testDay || days.until : days.from;
}

/** When an activity opens and closes in one of a plan's weeks, from 0. It throws an `AppError` if the dates make no sense. */
export function timesIn(plan: WeekPlan, week: number, activity: Activity): ReturnType<typeof timesOf> {
  const { from, until } = plan.days;
  if (!isDate(from) || (until && until < from)) throw new AppError(apiErrorsText['bad-dates']);
  const opens = isTestActivity(activity) ? testDayOf(plan) : from;
  if (!isDate(opens) || opens < from || (until && opens > until)) throw new AppError(workText.badTestDay);
  return timesOf({ from: daysAfter(opens, 7 * week), until: until && daysAfter(until, 7 * week) });
}

export function titleOf({ title, days }: WeekPlan, week = 0, unit?: string): string {
  if (unit) return titleWith(title, unit);
  return (
    title.trim() ||
    (isDate(days.from) ? workText.weekOf({ date: writeDate(daysAfter(days.from, 7 * week), 'short') }) : '')
  );
}

/** The options of one list's room for each activity, and what its teacher should know. It throws an `AppError` if the list cannot be played. */
export async function gamesOf(
  plan: WeekPlan,
  { entries, options: own }: Words,
): Promise<{ games: { activity: Activity; options: OwnGame['options'] }[]; advice: string }> {
  if (entries.length === 0) return { games: [], advice: '' };
  const engine = await loadEngine(WORD_GAME);
  const unset = Object.fromEntries(optionsOfActivities(WORD_GAME).map((name) => [name, undefined]));
  const { rows } = merge([], entries, Infinity);
  const games = plan.activities.map((activity) => {
    const chosen = {
      ...(plan.language !== 'en' && { language: plan.language }),
      ...own,
      ...unset,
      ...activity.options,
    };
    const { options } = gameOf(
      WORD_GAME,
      newList(WORD_GAME.id, { rows, options: { [WORD_GAME.id]: chosen } }),
    );
    const parsed = engine.parseOptions(options);
    if (!parsed.ok) throw new AppError(describeEngineError(parsed));
    return { activity, options };
  });
  // The form shows the language, so there is no need to say which it is.
  const advice = await Promise.all(
    games.map(async ({ options }) =>
      WORD_GAME.advise?.({ language: plan.language, ...options }, engine.edition),
    ),
  );
  return { games, advice: [...new Set(advice.join('\n').split('\n'))].join('\n').trim() };
}

/** Where a group's words come from, and how they are played. */
const Selection = v.object({
  /** `new`, `same`, `course`, or a saved list's id. */
  source: v.string(),
  year: v.number(),
  split: SavedList.entries.split,
  /** The place of the first of the source's lists, once the teacher has picked one. */
  picked: v.optional(v.number()),
  hasTiles: v.boolean(),
});
export type Selection = v.InferOutput<typeof Selection>;

const WorkDraft = v.object({
  /** With it, a second try after a lost answer sets nothing twice. */
  token: v.string(),
  /** By the group's id, which is `''` for everyone. */
  words: v.record(v.string(), v.string()),
  selections: v.optional(v.record(v.string(), Selection)),
  plan: v.object({
    title: v.string(),
    days: v.object({ from: v.string(), until: v.string() }),
    activities: v.array(v.number()),
    language: v.string(),
    testDay: v.optional(v.string()),
    weeks: v.optional(v.number()),
  }),
});

export interface WorkDraft {
  readonly token: string;
  readonly words: Readonly<Record<string, string>>;
  readonly selections?: Readonly<Record<string, Selection>> | undefined;
  readonly plan: WeekPlan;
}

const ACTIVITIES = WORD_GAME.activities ?? [];

export function readWorkDraft(classId: string): WorkDraft | undefined {
  const draft = readRecord(`work-draft/${classId}`, WorkDraft);
  if (!draft) return undefined;
  const { testDay = '', weeks = 1, activities: places } = draft.plan;
  const activities = ACTIVITIES.filter((_, place) => places.includes(place));
  return { ...draft, plan: { ...draft.plan, testDay, weeks, activities } };
}

export function saveWorkDraft(classId: string, draft: WorkDraft | undefined): void {
  const activities = draft?.plan.activities.map((activity) => ACTIVITIES.indexOf(activity));
  localStore.write(`work-draft/${classId}`, draft && { ...draft, plan: { ...draft.plan, activities } });
}
