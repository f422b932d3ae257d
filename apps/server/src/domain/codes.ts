// A short code leads to a class. Wrong ones are rationed, and it can be closed.
import { randomCode } from '../lib/secrets.js';
import { readCode, setCode } from '../store/classes.js';
import { isLoneRoom } from '../store/rooms.js';
import type { Queries } from '../store/tables.js';

/** A room that is made alone is for a lesson or a week. A class's code must stand a year of guessing. */
const LENGTHS = { room: 6, class: 8 };

/** Gives a class a code that no other has, in place of any that it had. */
export async function openCode(transaction: Queries, classId: string): Promise<string> {
  const length = (await isLoneRoom(transaction, classId)) ? LENGTHS.room : LENGTHS.class;
  let code = randomCode(length);
  while (await readCode(transaction, code)) code = randomCode(length);
  await setCode(transaction, classId, code);
  return code;
}
