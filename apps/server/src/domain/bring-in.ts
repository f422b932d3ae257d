// Bringing a room that was made alone, or a whole other class, into a class.
import { DAY } from '../lib/days.js';
import { foldName } from '../lib/fold-name.js';
import { absorbClass, updateClass } from '../store/classes.js';
import { countPupils, mergePupil, readPupils, updatePupil } from '../store/pupils.js';
import { readRoomOutlines, updateRoom } from '../store/rooms.js';
import type { Pupil, Queries, SchoolClass } from '../store/tables.js';
import { checkNewcomers, isListed } from './class-list.js';
import { ApiError } from './errors.js';
import { checkRoomCount } from './rooms.js';

/** A room with no closing date would be set for ever, beside every later week's. */
const WEEK = 7 * DAY;

/** The one pupil whom a name means among these, if it can mean only one. */
function onlyOneCalled(name: string, pupils: readonly Pupil[]): Pupil | undefined {
  const alike = pupils.filter((pupil) => pupil.name === name);
  return alike.find(isListed) ?? (alike.length === 1 ? alike[0] : undefined);
}

async function readFolded(transaction: Queries, classId: string): Promise<Pupil[]> {
  return (await readPupils(transaction, classId)).map((pupil) => ({ ...pupil, name: foldName(pupil.name) }));
}

/** Pupils of the same name become one, and the rest are newcomers. Pupils' keys, codes and links go on working. */
export async function bringIn(transaction: Queries, from: SchoolClass, into: SchoolClass): Promise<void> {
  if (from.id === into.id) throw new ApiError('bad-request', 'A class cannot be brought into itself.');
  const [coming, here] = [await readFolded(transaction, from.id), await readFolded(transaction, into.id)];
  checkNewcomers((await countPupils(transaction, from.id)).newcomers);
  let { nextPlace } = await countPupils(transaction, into.id);
  for (const pupil of coming) {
    const namesake = onlyOneCalled(pupil.name, coming) === pupil && onlyOneCalled(pupil.name, here);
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
