import { ApiError } from '../domain/errors.js';

/** A browser sends its results one at a time, so only a program comes near this. */
const MOST_WAITING = 30;

/** Has each key's costly requests take turns, so that one key never has more than one share of the server's time. */
export class KeyedQueue {
  readonly #lines = new Map<string, { length: number; last: Promise<unknown> }>();

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (line.length >= MOST_WAITING)
      throw new ApiError(
        'too-many-requests',
        `One key may have ${MOST_WAITING} results in progress at once.`,
      );
    this.#lines.set(key, line);
    line.length++;
    const turn = line.last.then(work, work);
    line.last = turn;
    try {
      return await turn;
    } finally {
      line.length--;
      if (line.length === 0) this.#lines.delete(key);
    }
  }
}
