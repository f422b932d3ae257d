// A week's work is kept in the browser from the first key until it is set.
import * as v from 'valibot';
import { localStore, readRecord } from '../../../services/storage/local-store.js';
import { WORD_GAME, type WeekPlan } from './week-plan.js';

const WorkDraft = v.object({
  /** With it, a second try after a lost answer sets nothing twice. */
  token: v.string(),
  /** By the group's id, which is `''` for everyone. */
  words: v.record(v.string(), v.string()),
  plan: v.object({
    title: v.string(),
    days: v.object({ from: v.string(), until: v.string() }),
    activities: v.array(v.number()),
    language: v.string(),
  }),
});

export interface WorkDraft {
  readonly token: string;
  readonly words: Readonly<Record<string, string>>;
  readonly plan: WeekPlan;
}

const ACTIVITIES = WORD_GAME.activities ?? [];

export function readWorkDraft(classId: string): WorkDraft | undefined {
  const draft = readRecord(`work-draft/${classId}`, WorkDraft);
  const activities = ACTIVITIES.filter((_, place) => draft?.plan.activities.includes(place));
  return draft && { ...draft, plan: { ...draft.plan, activities } };
}

export function saveWorkDraft(classId: string, draft: WorkDraft | undefined): void {
  const activities = draft?.plan.activities.map((activity) => ACTIVITIES.indexOf(activity));
  localStore.write(`work-draft/${classId}`, draft && { ...draft, plan: { ...draft.plan, activities } });
}
