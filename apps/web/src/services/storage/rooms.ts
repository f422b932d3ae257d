// The rooms whose keys this device has.
import * as v from 'valibot';
import { siteUrl } from '../../lib/site-url.js';
import { localStore, readRecord, recordChanges } from './local-store.js';

const OwnedRoom = v.object({
  id: v.string(),
  key: v.string(),
  title: v.string(),
  /** When this device came by it, if that is known. */
  at: v.optional(v.number()),
});
export type OwnedRoom = v.InferOutput<typeof OwnedRoom>;

export const LONGEST_PUPIL_NAME = 40;

const ROOMS = 'room/';
const CLASS_LIST = 'class-list';

export const roomChanges = recordChanges(ROOMS);

export function readRoom(id: string): OwnedRoom | undefined {
  return readRecord(ROOMS + id, OwnedRoom);
}

/** Says whether it is stored. A room that is here already stays as it is. */
export function saveRoom(room: OwnedRoom): boolean {
  return localStore.write(ROOMS + room.id, readRoom(room.id) ?? room);
}

export function forgetRoom(id: string): void {
  localStore.write(ROOMS + id, undefined);
}

/** The latest first. */
export function allRooms(): OwnedRoom[] {
  const rooms = localStore.names(ROOMS).flatMap((name) => readRecord(name, OwnedRoom) ?? []);
  return rooms.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function ownerLink({ id, key }: OwnedRoom): string {
  return siteUrl(`room/#owner=${id}.${key}`);
}

/** The class list as it was last typed, since next week's class is the same. */
export function lastClassList(): string {
  return readRecord(CLASS_LIST, v.string()) ?? '';
}

export function saveClassList(names: readonly string[]): void {
  localStore.write(CLASS_LIST, names.join('\n') || undefined);
}
