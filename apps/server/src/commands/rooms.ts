import { readSettings } from '../domain/settings.js';
import { readClass } from '../store/classes.js';
import { readAllClasses, readRoomSizes } from '../store/directory.js';
import { eraseClass, eraseRoomOrItsClass } from '../store/erasure.js';
import { readRoom } from '../store/rooms.js';
import { endOfClass, endOfRoom } from '../store/upkeep.js';
import { removeTraces } from './remove-traces.js';
import { dayOf, table } from './table.js';
import { withDatabase } from './with-database.js';

/** Each class, and under it its rooms. */
export function listRooms(): Promise<string> {
  const { roomDays } = readSettings(process.env);
  return withDatabase(async ({ queries }) => {
    const rows = [];
    for (const schoolClass of await readAllClasses(queries)) {
      const { id, created_at, pupils, title } = schoolClass;
      const rooms = await readRoomSizes(queries, id);
      const results = rooms.reduce((sum, room) => sum + room.results, 0);
      rows.push([
        id,
        'class',
        dayOf(created_at),
        dayOf(endOfClass(schoolClass, roomDays)) || 'never',
        pupils,
        results,
        title,
      ]);
      for (const room of rooms) {
        const ends = dayOf(endOfRoom(room, roomDays)) || 'never';
        rows.push([
          `  ${room.id}`,
          room.game,
          dayOf(room.created_at),
          ends,
          room.pupils,
          room.results,
          room.title,
        ]);
      }
    }
    if (rows.length === 0) return 'There are no rooms.';
    return table([['Id', 'Game', 'Made', 'Ends', 'Pupils', 'Results', 'Title'], ...rows]);
  });
}

/** The id in a pupils' or a teacher's link, or else the text itself. */
function idIn(which: string): string {
  return /#\w+=(\w+)/.exec(which)?.[1] ?? which.trim();
}

export function eraseNamedRoom(which: string): Promise<string> {
  // A teacher's link to a room has its class's id first.
  const id = /#room=\w+\.(\w{24})/.exec(which)?.[1] ?? idIn(which);
  return withDatabase(async (database) => {
    const room = await readRoom(database.queries, id);
    if (!room)
      throw new Error(`No room has the id "${id}". See orbit-arcade rooms, or erase-class for a class.`);
    const what = (await eraseRoomOrItsClass(database, room))
      ? 'its pupils and results.'
      : 'its results. Its class and pupils stay.';
    return `The room "${room.title}" (${id}) is erased, with ${what} ${await removeTraces(database)}`;
  });
}

export function eraseNamedClass(which: string): Promise<string> {
  const id = idIn(which);
  return withDatabase(async (database) => {
    const schoolClass = await readClass(database.queries, id);
    if (!schoolClass) throw new Error(`No class has the id "${id}". See orbit-arcade rooms.`);
    await eraseClass(database, id);
    return `The class "${schoolClass.title}" (${id}) is erased, with its pupils, rooms and results. ${await removeTraces(database)}`;
  });
}
