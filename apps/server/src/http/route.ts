import * as v from 'valibot';
import type { Services } from '../domain/services.js';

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
  readonly isQueued?: boolean;
  readonly input?: v.GenericSchema<unknown, Input>;
  /** A route without one answers 204, or CSV if its path says so. The site's client is typed from these. */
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
/** How many milliseconds before it was sent a game was played. A gap is right on a wrong clock too, unless that is reset meanwhile. */
const Age = v.optional(v.pipe(v.number(), v.minValue(0)), 0);
export const SentGame = v.object({ recording: v.unknown(), age: Age });
export const Created = v.object({ id: v.string(), key: v.string() });
