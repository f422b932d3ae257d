import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import type { Settings } from '../domain/settings.js';
import type { Database } from '../store/database.js';
import type { ResultStore } from '../store/results.js';
import type { Health } from '../domain/health.js';

/** An answer in the API's one error shape: `{ error: { reason, message } }`. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;
  readonly reason: string;
  /** Seconds to wait, for a refusal that will pass. */
  readonly retryAfter: number;

  constructor(status: ContentfulStatusCode, reason: string, message: string, retryAfter = 5) {
    super(message);
    this.status = status;
    this.reason = reason;
    this.retryAfter = retryAfter;
  }
}

export function notFound(what: string): Refusal {
  return new Refusal(404, 'not-found', `There is no such ${what}.`);
}

export function unknownKey(): Refusal {
  return new Refusal(401, 'unknown-key', 'No player has this key.');
}

export function expired(): Refusal {
  return new Refusal(410, 'expired', 'A public play expires 24 hours after it is dealt.');
}

export interface Services {
  readonly database: Database;
  readonly results: ResultStore;
  readonly health: Health;
  readonly settings: Settings;
  readonly now: () => number;
}

export interface Call<Input> extends Services {
  /** The query of a GET, or else the JSON body. */
  readonly input: Input;
  readonly params: Readonly<Partial<Record<string, string>>>;
  /** The hash of the bearer key. It is empty, and matches nobody, if there is none. */
  readonly keyHash: string;
}

/** One route. The server and its OpenAPI document are both made from these. */
export interface Route<Input = unknown, Output = unknown> {
  readonly method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  readonly path: string;
  readonly summary: string;
  readonly key?: 'required' | 'optional';
  /** A tighter allowance by address, for routes without a key. `misses` counts only the calls that are refused. */
  readonly limit?: 'joins' | 'rooms' | 'misses';
  /** Whether it is costly, so that one key's calls of it are done one at a time. */
  readonly takesTurns?: boolean;
  readonly input?: v.GenericSchema<unknown, Input>;
  /** A route without one answers 204, or CSV if its path says so. */
  readonly output?: v.GenericSchema<Output>;
  handle(call: Call<Input>): Promise<NoInfer<Output>>;
}

export function route<Input, Output>(definition: Route<Input, Output>): Route {
  return definition;
}

export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,100}$/, 'Invalid format: expected letters, digits, - and _'),
);
export const Rank = v.object({ rank: v.number(), name: v.string(), score: v.number() });
export const Options = v.optional(v.unknown(), {});
export const Created = v.object({ id: v.string(), key: v.string() });
