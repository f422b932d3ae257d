// A short code leads to a room's id. It is short enough to guess, so wrong ones are rationed and it can be closed.
import { randomInt } from 'node:crypto';
import type { Database } from '../store/database.js';
import { readRoomByCode, updateRoom } from '../store/rooms.js';

/** With no vowels a code spells nothing, and none of these is easily taken for another. That makes 113 million codes. */
const SIGNS = 'BCDFGHJKMNPRSTVWXZ3479';
const LENGTH = 6;

/** Gives a room a code that no other has, in place of any that it had. */
export function openCode({ changeBoards }: Database, room: string): Promise<string> {
  return changeBoards(async (transaction) => {
    for (;;) {
      const code = Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('');
      if (await readRoomByCode(transaction, code)) continue;
      await updateRoom(transaction, room, { code });
      return code;
    }
  });
}
