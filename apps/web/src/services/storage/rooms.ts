// The rooms whose keys this device has.
import { siteUrl } from '../../lib/site-url.js';
import { hasFields, records, shelf } from './local-store.js';

export interface OwnedRoom {
  readonly id: string;
  readonly key: string;
  readonly title: string;
  /** When this device came by it. Version 1.0 did not note that. */
  readonly at?: number | undefined;
}

export const LONGEST_PUPIL_NAME = 40;

const ROOMS = 'room/';
const CLASS_LIST = 'class-list';
const isOwnedRoom = hasFields<OwnedRoom>({ id: 'string', key: 'string', title: 'string' });

export const roomChanges = records(ROOMS);

export function readRoom(id: string): OwnedRoom | undefined {
  return shelf.read(ROOMS + id, isOwnedRoom);
}

/** Says whether it is stored. A room that is here already stays as it is. */
export function keepRoom(room: OwnedRoom): boolean {
  return shelf.write(ROOMS + room.id, readRoom(room.id) ?? room);
}

export function forgetRoom(id: string): void {
  shelf.write(ROOMS + id, undefined);
}

/** The latest first. */
export function allRooms(): OwnedRoom[] {
  const rooms = shelf.names(ROOMS).flatMap((name) => shelf.read(name, isOwnedRoom) ?? []);
  return rooms.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function ownerLink({ id, key }: OwnedRoom): string {
  return siteUrl(`room/#owner=${id}.${key}`);
}

/** The class list as it was last typed, since next week's class is the same. */
export function lastClassList(): string {
  return shelf.read(CLASS_LIST, (data) => typeof data === 'string') ?? '';
}

export function keepClassList(names: readonly string[]): void {
  shelf.write(CLASS_LIST, names.join('\n') || undefined);
}
