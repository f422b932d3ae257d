import { sql } from 'kysely';
import { readSettings } from '../domain/settings.js';
import { readPupils } from '../store/pupils.js';
import { readRoom } from '../store/rooms.js';
import { endOfRoom, eraseRoom } from '../store/upkeep.js';
import { removeTraces } from './remove-traces.js';
import { dayOf, table } from './table.js';
import { withDatabase } from './with-database.js';

export function listRooms(): Promise<string> {
  const { roomDays } = readSettings(process.env);
  return withDatabase(async ({ queries }) => {
    const rooms = await queries
      .selectFrom('rooms')
      .selectAll()
      .select(sql<number>`(select count(*) from results where room_id = rooms.id)`.as('results'))
      .orderBy('created_at')
      .execute();
    if (rooms.length === 0) return 'There are no rooms.';
    const rows = [];
    for (const room of rooms) {
      const { id, game, title, created_at, results } = room;
      const ends = dayOf(endOfRoom(created_at, roomDays)) || 'never';
      const { size: pupils } = await readPupils(queries, room);
      rows.push([id, game, dayOf(created_at), ends, pupils, results, title]);
    }
    return table([['Id', 'Game', 'Made', 'Ends', 'Pupils', 'Results', 'Title'], ...rows]);
  });
}

/** `which` is a room's id, or its players' or its owner's link. */
export function eraseNamedRoom(which: string): Promise<string> {
  const id = /#(?:room|owner)=(\w+)/.exec(which)?.[1] ?? which.trim();
  return withDatabase(async (database) => {
    const room = await readRoom(database.queries, id);
    if (!room) throw new Error(`No room has the id "${id}". See orbit-arcade rooms.`);
    await eraseRoom(database, id);
    return `The room "${room.title}" (${id}) is erased, with its pupils and results. ${await removeTraces(database)}`;
  });
}
