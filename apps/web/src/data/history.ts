// Every finished game, in IndexedDB. Nothing reads it to start a game, so its size cannot slow one.
import type { Recording } from '@orbit-arcade/game-kit';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { hasFields } from './shelf.js';

export interface Result {
  /** A hash of the recording, so that no game is counted twice. */
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** `free`, `daily`, `practice`, `challenge` or `own`. */
  readonly kind: string;
}

/** A result, with its recording unless that had to make room. */
export interface Entry extends Result {
  readonly recording?: Recording | undefined;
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
const hasResultFields = hasFields<Result>({
  id: 'string',
  game: 'string',
  mode: 'string',
  score: 'number',
  at: 'number',
  kind: 'string',
});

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
    const why = isNewer
      ? 'Your history is from a newer version of the arcade, and was left as it is.'
      : 'This browser does not keep a history.';
    throw new Error(why, { cause });
  }
  // It is not held open, so that a newer version in another tab can upgrade it.
  return work(database).finally(() => database.close());
}

/** Tries a write until it fits, each time removing the older half of the recordings from before `before`. */
async function squeezeIn(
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

/** Adds the games that are not there yet: all of their scores or none, and then as many recordings as fit. */
export function addToHistory(entries: readonly Entry[]): Promise<{ added: number; isShortOfSpace: boolean }> {
  return withDatabase(async (database) => {
    let added = 0;
    const scores = await squeezeIn(database, Infinity, async () => {
      const { store, done } = database.transaction('results', 'readwrite');
      const puts = [...new Map(entries.map((entry) => [entry.id, entry])).values()].map(
        async ({ id, game, mode, score, at, kind }) =>
          (await store.getKey(id)) ? 0 : store.put({ id, game, mode, score, at, kind }).then(() => 1),
      );
      const [, ...counts] = await Promise.all([done, ...puts]);
      added = counts.filter(Boolean).length;
    });
    if (scores === 'full') throw new Error('There is no space left on this device to keep the score.');

    let isShortOfSpace = scores !== 'fits';
    const newestFirst = entries
      .flatMap(({ id, at, recording }) => (recording ? { id, at, recording } : []))
      .sort((a, b) => b.at - a.at);
    for (let start = 0; start < newestFirst.length; start += 200) {
      const batch = newestFirst.slice(start, start + 200);
      const outcome = await squeezeIn(database, batch.at(-1)?.at ?? 0, () => {
        const { store, done } = database.transaction('recordings', 'readwrite');
        return Promise.all([done, ...batch.map((kept) => store.put(kept))]);
      });
      isShortOfSpace ||= outcome !== 'fits';
      if (outcome === 'full') break;
    }
    return { added, isShortOfSpace };
  });
}

/** Every result, oldest first. One that is damaged is set aside, and counted in `setAside`. */
export function readHistory(): Promise<{ results: Result[]; setAside: number }> {
  return withDatabase(async (database) => {
    const isSound = (result: Result): boolean =>
      hasResultFields(result) && !Number.isNaN(new Date(result.at).getTime());
    const stored = await database.getAll('results');
    const damaged = stored.filter((result) => !isSound(result));
    for (const result of damaged) {
      await database.add('aside', result);
      await database.delete('results', result.id);
    }
    return { results: stored.filter(isSound).sort((a, b) => a.at - b.at), setAside: damaged.length };
  });
}

export function readRecordings(id?: string): Promise<Map<string, Recording>> {
  return withDatabase(
    async (database) =>
      new Map((await database.getAll('recordings', id)).map((kept) => [kept.id, kept.recording])),
  );
}

export function eraseHistory(): Promise<unknown> {
  return withDatabase((database) =>
    Promise.all((['results', 'recordings', 'aside'] as const).map((name) => database.clear(name))),
  );
}
