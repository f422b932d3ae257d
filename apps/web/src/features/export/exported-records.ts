// The small records that an export carries beside the history: choices, runs, first tries, saved games and keys.
import * as v from 'valibot';
import { DailyResult } from '../../services/storage/dailies.js';
import { localStore, readRecord } from '../../services/storage/local-store.js';
import { Profile } from '../../services/storage/profiles.js';

interface Kind {
  /** What the names of its records begin with. */
  readonly start: string;
  readonly schema: v.GenericSchema;
  /** Whether it lets its holder act as a player or a pupil. */
  readonly isKey?: boolean;
  /** Whether it is left out of an export that is to be passed on, as every key is. */
  readonly isPrivate?: boolean;
  readonly keepsHigher?: boolean;
}

/** Ids go into the addresses of requests, so a file can name nothing else there. */
const Id = v.pipe(v.string(), v.regex(/^[\w.-]{1,200}$/), v.regex(/\w/));
const Path = v.pipe(
  v.string(),
  v.regex(/^(tickets\/\w[\w.-]*|rooms\/[\w-]+\/results|classes\/[\w-]+\/reviews)$/),
);
const Fields = v.looseObject({});

const KINDS: readonly Kind[] = [
  { start: 'challenge/', schema: DailyResult },
  { start: 'practised/', schema: v.number(), keepsHigher: true },
  { start: 'run/', schema: v.number(), keepsHigher: true },
  { start: 'save/', schema: Fields },
  { start: 'ticket/', schema: v.looseObject({ id: Id }), isPrivate: true },
  { start: 'choices/', schema: Fields },
  { start: 'preference/', schema: v.union([v.boolean(), v.string()]) },
  { start: 'profile/', schema: Profile },
  { start: 'playing-profile', schema: v.string() },
  { start: 'website-look', schema: Fields },
  { start: 'website-address', schema: v.string() },
  { start: 'class-list', schema: v.string(), isPrivate: true },
  { start: 'player', schema: v.object({ key: Id, name: v.string() }), isKey: true },
  { start: 'unsent/', schema: v.looseObject({ path: Path }), isKey: true },
  { start: 'room-progress/', schema: v.looseObject({ room: Id }), isKey: true },
];

function kindOf(name: string): Kind | undefined {
  return KINDS.find(({ start }) => name.startsWith(start));
}

/** One of a kind that only a newer version has passes, and is left out of an import. */
export const CarriedRecord = v.pipe(
  v.object({ name: v.pipe(v.string(), v.maxLength(300)), data: v.unknown(), notes: v.optional(Fields) }),
  v.check(({ name, data }) => v.is(kindOf(name)?.schema ?? v.unknown(), data)),
);
export type CarriedRecord = v.InferOutput<typeof CarriedRecord>;

export function isKey(name: string): boolean {
  return kindOf(name)?.isKey ?? false;
}

export function isPrivate(name: string): boolean {
  return isKey(name) || (kindOf(name)?.isPrivate ?? false);
}

/** A game that has ended is in the history, so its save is left behind. */
export function readRecords(isWanted: (name: string) => boolean): CarriedRecord[] {
  const names = localStore.names().filter(kindOf).filter(isWanted).sort();
  return names.flatMap((name) => {
    const record = { name, data: readRecord(name, v.unknown()), notes: localStore.notesOn(name) };
    return v.is(CarriedRecord, record) && !record.notes?.endedAt ? record : [];
  });
}

/** What is here stays, unless it is a lower score. */
export function mergeRecord({ name, data, notes }: CarriedRecord): void {
  const kind = kindOf(name);
  const here = readRecord(name, v.unknown());
  if (kind && (here === undefined || (kind.keepsHigher && Number(data) > Number(here))))
    localStore.write(name, data, notes);
}
