// The maker's work, saved as it is typed: one record for each list.
import type { ListChoices } from '@orbit-arcade/words/list';
import * as v from 'valibot';
import { randomId } from '../../lib/random-id.js';
import { localStore, readRecord, recordChanges } from './local-store.js';
import { LONGEST_TITLE } from './titles.js';

const LISTS = 'list/';
/** How long the deleting of a list can be undone. */
const UNDO_TIME = 3_600_000;

const Row = v.object({
  word: v.string(),
  /** The other right answers, with semicolons or else commas between. Without it, they are read from the word, as from `grey/gray`. */
  also: v.optional(v.string()),
  clue: v.string(),
  /** Whether the word is played. A game takes fewer words than a list may have. */
  isPicked: v.boolean(),
  /** The heading that it was under, in a list that had several. */
  unit: v.optional(v.string()),
});

export const SavedList = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  changedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  game: v.string(),
  /** For each game that has been looked at, the options that were fixed, apart from the rows. */
  options: v.record(v.string(), v.record(v.string(), v.unknown())),
  /** The language of the built-in words, for a game that plays those. English is left out. */
  wordsLanguage: v.optional(v.string()),
  rows: v.array(Row),
  /** How it is split into units: by its rows' headings, or into so many words each. */
  split: v.optional(v.union([v.literal('headings'), v.pipe(v.number(), v.integer(), v.minValue(1))])),
  /** The rows as they were, if the last change added or removed any. */
  rowsBefore: v.optional(v.array(Row)),
  /** Text that has not been added to the rows yet, and how it is to be read. */
  pasted: v.string(),
  choices: v.custom<ListChoices>((input) => typeof input === 'object' && input !== null),
  deletedAt: v.optional(v.number()),
});
export type SavedList = v.InferOutput<typeof SavedList>;
export type Row = v.InferOutput<typeof Row>;

export const listChanges = recordChanges(LISTS);

/** A list that has not been saved. */
export function newList(game: string, parts: Partial<SavedList> = {}): SavedList {
  const id = randomId();
  return {
    title: '',
    game,
    options: {},
    rows: [],
    pasted: '',
    choices: {},
    ...parts,
    id,
    changedAt: Date.now(),
  };
}

export function readList(id: string): SavedList | undefined {
  return readRecord(LISTS + id, SavedList);
}

/** Says whether it is stored, and so will outlast the page. */
export function saveList(list: SavedList): boolean {
  return localStore.write(LISTS + list.id, list);
}

/** The latest first. */
function readAll(): SavedList[] {
  const lists = localStore.names(LISTS).flatMap((name) => readList(name.slice(LISTS.length)) ?? []);
  return lists.sort((a, b) => b.changedAt - a.changedAt);
}

/** Removes for good the lists that were deleted too long ago to undo. */
export function purgeDeletedLists(): void {
  for (const { id, deletedAt } of readAll())
    if (deletedAt && Date.now() - deletedAt > UNDO_TIME) localStore.write(LISTS + id, undefined);
}

export function allLists(): SavedList[] {
  return readAll().filter(({ deletedAt }) => !deletedAt);
}

export function lastDeletedList(): SavedList | undefined {
  return readAll()
    .filter(({ deletedAt }) => deletedAt)
    .sort((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0))[0];
}

/** Changes a list as it is now, which another tab may have changed since it was drawn. Says if that is stored. */
export function amendList(id: string, parts: Partial<SavedList>): boolean {
  const list = readList(id);
  return !list || saveList({ ...list, ...parts });
}

/** With no room to note that it is deleted, a list goes at once, and that makes room. Undo then lasts as long as the page. */
export function deleteList(id: string): void {
  const list = readList(id);
  if (!list || amendList(id, { deletedAt: Date.now() })) return;
  localStore.write(LISTS + id, undefined);
  saveList({ ...list, deletedAt: Date.now() });
}

/** Takes in a list from an export, unless the one here is as new. Says `false` if there is no space for it. */
export function mergeList(list: SavedList): boolean {
  const here = readList(list.id);
  return here && here.changedAt >= list.changedAt
    ? saveList({ ...here, deletedAt: undefined })
    : saveList(list);
}
