// Bringing a room that was made alone, or a whole other class, into a class.
import { foldName } from '../lib/fold-name.js';
import { DAY } from '../store/boards.js';
import { absorbClass, updateClass } from '../store/classes.js';
import { countPupils, mergePupil, readPupils, updatePupil } from '../store/pupils.js';
import { readRoomOutlines, updateRoom } from '../store/rooms.js';
import type { Pupil, Queries, SchoolClass } from '../store/tables.js';
import { checkNewcomers, isListed } from './class-list.js';
import { ApiError } from './errors.js';
import { checkRoomCount } from './rooms.js';

/** A room with no closing date would be set for ever, beside every later week's. */
const WEEK = 7 * DAY;

/** Only a name that a teacher has vouched for is matched, and only with one pupil. */
function namesakeOf(pupil: Pupil, byName: ReadonlyMap<string, Pupil[]>): Pupil | undefined {
  const alike = isListed(pupil) ? (byName.get(foldName(pupil.name)) ?? []) : [];
  return alike.find(isListed) ?? (alike.length === 1 ? alike[0] : undefined);
}

/** Pupils of the same name become one, and the rest are newcomers. Pupils' keys, codes and links go on working. */
export async function bringIn(transaction: Queries, from: SchoolClass, into: SchoolClass): Promise<void> {
  if (from.id === into.id) throw new ApiError('bad-request', 'A class cannot be brought into itself.');
  const byName = new Map<string, Pupil[]>();
  for (const pupil of await readPupils(transaction, into.id))
    byName.set(foldName(pupil.name), [...(byName.get(foldName(pupil.name)) ?? []), pupil]);

  checkNewcomers((await countPupils(transaction, from.id)).newcomers);
  let { nextPlace } = await countPupils(transaction, into.id);
  for (const pupil of await readPupils(transaction, from.id)) {
    const namesake = namesakeOf(pupil, byName);
    if (namesake) await mergePupil(transaction, pupil, namesake);
    else
      await updatePupil(transaction, pupil.id, {
        class_id: into.id,
        is_newcomer: 1,
        groups: '[]',
        place: nextPlace++,
      });
  }
  checkNewcomers((await countPupils(transaction, into.id)).newcomers);

  for (const { id, opens_at, closes_at } of await readRoomOutlines(transaction, from.id))
    if (closes_at === null) await updateRoom(transaction, id, { closes_at: opens_at + WEEK });
  await absorbClass(transaction, from, into.id);
  checkRoomCount((await readRoomOutlines(transaction, into.id)).length);
  await updateClass(transaction, into.id, { renewed_at: Math.max(from.renewed_at, into.renewed_at) });
}
