import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { enter, readRanks } from './boards.js';
import type { Database } from './database.js';
import type { Result } from './tables.js';

/** `null` if the play was no longer open: it was finished or removed first. */
type Receipt = { rank: number | null } | null;

interface Waiting {
  readonly result: Result;
  readonly resolve: (receipt: Receipt) => void;
  readonly reject: (error: unknown) => void;
}

const BIGGEST_BATCH = 64;
const HIDDEN = sql<number>`(select hidden from players where players.id = plays.player_id)`;

/** Commits results that arrive together in one transaction. None is answered before it is on disk. */
export class ResultWriter {
  readonly #database: Database;
  readonly #queue: Waiting[] = [];
  #isWriting = false;

  constructor(database: Database) {
    this.#database = database;
  }

  write(result: Result): Promise<Receipt> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ result, resolve, reject });
      if (!this.#isWriting) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isWriting = true;
    while (this.#queue.length > 0) {
      await nextTurn();
      const batch = this.#queue.splice(0, BIGGEST_BATCH);
      try {
        const receipts = await this.#commit(batch.map(({ result }) => result));
        batch.forEach(({ resolve }, index) => resolve(receipts[index] ?? null));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#isWriting = false;
  }

  #commit(results: readonly Result[]): Promise<Receipt[]> {
    return this.#database.changeBoards(async (transaction) => {
      // Whoever removes the open play is the one who finishes it.
      const closed = await transaction
        .deleteFrom('plays')
        .where(
          'id',
          'in',
          results.map(({ id }) => id),
        )
        .returning(['id', HIDDEN.as('hidden')])
        .execute();
      const open = new Set(closed.map(({ id }) => id));
      const firsts = results.filter(({ id }) => open.delete(id));
      if (firsts.length === 0) return [];

      await transaction.insertInto('results').values(firsts).execute();
      const hidden = new Set(closed.filter((play) => play.hidden).map(({ id }) => id));
      await enter(
        transaction,
        firsts.filter(({ id }) => !hidden.has(id)),
      );
      const rankOf = await readRanks(transaction, firsts);
      return results.map((result) => (firsts.includes(result) ? { rank: rankOf(result) } : null));
    });
  }
}
