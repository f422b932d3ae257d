// Every finished game, in IndexedDB. Nothing reads it to start a game, so its size cannot slow one.
import type { Recording } from '@orbit-arcade/game-kit';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import { announceHistoryChange } from './history-changes.js';

const Result = v.object({
  /** A hash of the recording, so that no game is counted twice. */
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  score: v.number(),
  /** When it ended, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15)),
  /** `free`, `daily`, `practice`, `challenge`, `own` or `review`. */
  kind: v.string(),
  /** The id of the child who played it, on a device that has profiles. */
  profile: v.optional(v.string()),
});
export type Result = v.InferOutput<typeof Result>;

/** A result, with its recording unless that had to make room. */
export interface Entry extends Result {
  readonly recording?: Recording | undefined;
}

export interface History {
  /** Oldest first. */
  readonly results: Result[];
  /** The ids of the results that still have their recordings. */
  readonly withReplay: Set<string>;
  /** How many damaged results this read has set aside. */
  readonly setAside: number;
}

interface Stores extends DBSchema {
  results: { key: string; value: Result };
  recordings: {
    key: string;
    value: { id: string; at: number; recording: Recording };
    indexes: { at: number };
  };
  aside: { key: number; value: unknown };
}

/** The database's version is the format's version. */
const FORMAT = 1;
/** Records are written this many at a time, so that the page can draw in between. */
const BATCH = 200;
async function withDatabase<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
  let database;
  try {
    database = await openDB<Stores>('orbit-arcade', FORMAT, {
      upgrade(fresh) {
        fresh.createObjectStore('results', { keyPath: 'id' });
        fresh.createObjectStore('recordings', { keyPath: 'id' }).createIndex('at', 'at');
        fresh.createObjectStore('aside', { autoIncrement: true });
      },
    });
  } catch (cause) {
    const isNewer = (cause as Error).name === 'VersionError';
    throw new AppError(isNewer ? errorsText.newerHistory : errorsText.noHistory, { cause });
  }
  // It is not held open, so that a newer version in another tab can upgrade it.
  return work(database).finally(() => database.close());
}

/** Tries a write until it fits, each time removing the older half of the recordings from before `before`. */
async function makeRoomFor(
  database: IDBPDatabase<Stores>,
  before: number,
  write: () => Promise<unknown>,
): Promise<'fits' | 'made-room' | 'full'> {
  for (let madeRoom = false; ; madeRoom = true) {
    try {
      await write();
      return madeRoom ? 'made-room' : 'fits';
    } catch (error) {
      if ((error as Error).name !== 'QuotaExceededError') throw error;
    }
    const oldestFirst = await database.getAllKeysFromIndex(
      'recordings',
      'at',
      IDBKeyRange.upperBound(before, true),
    );
    if (oldestFirst.length === 0) return 'full';
    const { store, done } = database.transaction('recordings', 'readwrite');
    await Promise.all([
      done,
      ...oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2)).map((id) => store.delete(id)),
    ]);
  }
}

function* batchesOf<T>(items: readonly T[], onProgress: (share: number) => void): Generator<T[]> {
  for (let start = 0; start < items.length; start += BATCH) {
    onProgress(start / items.length);
    yield items.slice(start, start + BATCH);
  }
}

/** Adds the results that are not there yet, all or none, and counts them. */
async function addResults(
  database: IDBPDatabase<Stores>,
  entries: readonly Entry[],
  onProgress: (share: number) => void,
): Promise<number> {
  const { store, done } = database.transaction('results', 'readwrite');
  async function write(): Promise<number> {
    // A few games are the usual case, and need not read every id.
    const known = new Set(
      await (entries.length > BATCH
        ? store.getAllKeys()
        : Promise.all(entries.map(({ id }) => store.getKey(id)))),
    );
    const fresh = new Map(entries.filter(({ id }) => !known.has(id)).map((entry) => [entry.id, entry]));
    for (const batch of batchesOf([...fresh.values()], onProgress))
      await Promise.all(
        batch.map(({ id, game, mode, score, at, kind, profile }) =>
          store.put({ id, game, mode, score, at, kind, ...(profile && { profile }) }),
        ),
      );
    return fresh.size;
  }
  const [added] = await Promise.all([write(), done]).catch((error: unknown) => {
    // When a transaction fails, its requests only say that they were aborted.
    throw store.transaction.error ?? error;
  });
  return added;
}

/** Adds as many recordings as fit, the newest first, and says whether they all did with nothing removed. */
async function addRecordings(
  database: IDBPDatabase<Stores>,
  entries: readonly Entry[],
  onProgress: (share: number) => void,
): Promise<boolean> {
  const newestFirst = entries
    .flatMap(({ id, at, recording }) => (recording ? { id, at, recording } : []))
    .sort((a, b) => b.at - a.at);
  let allFit = true;
  for (const batch of batchesOf(newestFirst, onProgress)) {
    const room = await makeRoomFor(database, batch.at(-1)?.at ?? 0, () => {
      const { store, done } = database.transaction('recordings', 'readwrite');
      return Promise.all([done, ...batch.map((kept) => store.put(kept))]);
    });
    if (room === 'full') return false;
    allFit &&= room === 'fits';
  }
  return allFit;
}

/** Adds the games that are not there yet: all of their scores or none, and then as many recordings as fit. */
export function addToHistory(
  entries: readonly Entry[],
  onProgress: (share: number) => void = () => undefined,
): Promise<{ added: number; isShortOfSpace: boolean }> {
  return withDatabase(async (database) => {
    let added = 0;
    const room = await makeRoomFor(database, Infinity, async () => {
      added = await addResults(database, entries, (share) => onProgress(share / 2));
    });
    if (room === 'full') throw new AppError(errorsText.noSpace);
    const allFit = await addRecordings(database, entries, (share) => onProgress((1 + share) / 2));
    announceHistoryChange();
    return { added, isShortOfSpace: room !== 'fits' || !allFit };
  });
}

function isValid(result: Result): boolean {
  return v.is(Result, result);
}

/** Every result. One that is damaged is set aside. */
export function readHistory(): Promise<History> {
  return withDatabase(async (database) => {
    const stored = await database.getAll('results');
    const damaged = stored.filter((result) => !isValid(result));
    for (const result of damaged) {
      await database.add('aside', result);
      await database.delete('results', result.id);
    }
    return {
      results: stored.filter(isValid).sort((a, b) => a.at - b.at),
      withReplay: new Set(await database.getAllKeys('recordings')),
      setAside: damaged.length,
    };
  });
}

/** Those with these ids, or else all of them. */
export function readRecordings(ids?: readonly string[]): Promise<Map<string, Recording>> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('recordings');
    const found = await (ids ? Promise.all(ids.map((id) => store.get(id))) : store.getAll());
    return new Map(found.flatMap((kept) => (kept ? [[kept.id, kept.recording]] : [])));
  });
}

/** The games that have these ids, with any recordings. */
export function readEntries(ids: readonly string[]): Promise<Entry[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['results', 'recordings']);
    const found = await Promise.all(
      ids.map((id) =>
        Promise.all([
          transaction.objectStore('results').get(id),
          transaction.objectStore('recordings').get(id),
        ]),
      ),
    );
    return found.flatMap(([result, kept]) =>
      result && isValid(result) ? { ...result, recording: kept?.recording } : [],
    );
  });
}

export async function eraseHistory(): Promise<void> {
  const stores = ['results', 'recordings', 'aside'] as const;
  await withDatabase((database) => Promise.all(stores.map((name) => database.clear(name))));
  announceHistoryChange();
}
