import * as v from 'valibot';
import { MOST_GROUPS } from '../domain/groups.js';
import { LONGEST_TYPED } from '../domain/names.js';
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
  /** Another allowance by address than the usual one, for routes without a key. */
  readonly limit?: 'doors' | 'joins' | 'rooms';
  /** For a route that looks up a secret that is short enough to guess: the error that says a guess was wrong. Those are rationed. */
  readonly missReason?: string;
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

/** A route under `/classes/:class`, and the same under `/rooms/:id`, where it acts on the room's class. */
export function alsoForRooms(ofClass: Route): Route[] {
  const path = ofClass.path.replace('/classes/:class', '/rooms/:id');
  return [ofClass, { ...ofClass, path, summary: `The same as ${ofClass.path}, for the room's class.` }];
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

export const Title = v.pipe(v.string(), v.maxLength(60));

export const Name = v.pipe(v.string(), v.maxLength(LONGEST_TYPED));

export const ClassList = v.array(v.string());

export const Password = v.optional(v.pipe(v.string(), v.maxLength(200)));

/** In milliseconds since 1970. */
const Time = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));

/** A whole number in a query. */
export const Count = v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'Invalid format: expected a whole number'));

/** What every new room is given. */
export const ROOM_FIELDS = {
  game: Id,
  options: v.optional(v.unknown(), {}),
  edition: v.optional(Id),
  title: v.optional(Title, ''),
};

/** For whom a room is set, and when. */
export const SCHEDULE_FIELDS = {
  groups: v.optional(v.pipe(v.array(Id), v.maxLength(MOST_GROUPS))),
  opensAt: v.optional(Time),
  closesAt: v.optional(v.nullable(Time)),
};
