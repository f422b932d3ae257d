// Each of these gives what has an id, or refuses the request.
import { readClass } from '../store/classes.js';
import { readPupil } from '../store/pupils.js';
import { readRoom } from '../store/rooms.js';
import type { Pupil, Queries, Room, SchoolClass } from '../store/tables.js';
import { notFound } from './errors.js';

export async function findRoom(queries: Queries, id = ''): Promise<Room> {
  const room = await readRoom(queries, id);
  if (!room) throw notFound('room');
  return room;
}

export async function findClass(queries: Queries, id = ''): Promise<SchoolClass> {
  const schoolClass = await readClass(queries, id);
  if (!schoolClass) throw notFound('class');
  return schoolClass;
}

/** The pupil of a class who has this id. */
export async function findPupil(queries: Queries, schoolClass: SchoolClass, id = ''): Promise<Pupil> {
  const pupil = await readPupil(queries, 'id', id);
  if (pupil?.class_id !== schoolClass.id) throw notFound('pupil');
  return pupil;
}
