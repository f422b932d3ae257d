import type { Database } from '../store/database.js';
import { probeRead, probeWrite } from '../store/probes.js';

/** A write that worked is believed for this many milliseconds, so that asking often does not wear the disk. */
const TRUSTED_FOR = 5000;

/** Whether the database can be read and written. */
export class Health {
  readonly #database: Database;
  #provedAt = -Infinity;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Call it when a request has met an outage. */
  doubt(): void {
    this.#provedAt = -Infinity;
  }

  /** Rejects with the database's own error. */
  async check(now: number): Promise<void> {
    await probeRead(this.#database);
    if (now - this.#provedAt < TRUSTED_FOR) return;
    await probeWrite(this.#database);
    this.#provedAt = now;
  }
}
