import { digestOf, newId, newKey } from '../lib/secrets.js';
import { insertClass } from '../store/classes.js';
import { insertRoom } from '../store/rooms.js';
import type { Room, SchoolClass } from '../store/tables.js';
import { addListedPupils } from './class-list.js';
import { openCode } from './codes.js';
import { ApiError } from './errors.js';
import { checkClassList, tidyText } from './names.js';
import type { Services } from './services.js';

interface NewClass {
  readonly title: string;
  readonly classList: readonly string[];
  readonly hasCode: boolean;
}

export function checkPassword({ settings: { roomPassword } }: Services, typed = ''): void {
  // Digests are compared, so that the time taken says nothing about the password.
  if (roomPassword !== undefined && digestOf(typed.trim()) !== digestOf(roomPassword))
    throw new ApiError('wrong-password', 'Making a class or a room on this server needs its password.');
}

/** Makes a class with its pupils. Given a room, the class takes its id and holds it. */
export async function createClass(
  { database, now }: Services,
  { title, classList, hasCode }: NewClass,
  room?: Room,
): Promise<{ id: string; key: string; code: string | null }> {
  const [id, key, names] = [room?.id ?? newId(), newKey(), checkClassList(classList)];
  const created_at = room?.created_at ?? now();
  return database.transact(async (transaction) => {
    await insertClass(transaction, { id, key_hash: digestOf(key), title: tidyText(title), created_at });
    await addListedPupils(transaction, id, names, created_at);
    if (room) await insertRoom(transaction, room);
    return { id, key, code: hasCode ? await openCode(transaction, id) : null };
  });
}

/** When a class's door closes, or `null` if it is closed. */
export function doorClosesAt({ door_closes_at }: SchoolClass, now: number): number | null {
  return door_closes_at !== null && door_closes_at > now ? door_closes_at : null;
}
