import * as v from 'valibot';
import { Attendance, idOfName, MOST_PUPILS, readAttendance } from '../domain/attendance.js';
import { ApiError, notFound } from '../domain/errors.js';
import { checkListedName, MOST_LISTED } from '../domain/names.js';
import { findOwnRoom } from '../http/access.js';
import { route } from '../http/route.js';
import { renamePlayer } from '../store/players.js';
import { foldName, readPupils, relist, type Pupil } from '../store/pupils.js';
import { erasePupil } from '../store/upkeep.js';

function findPupil(pupils: ReadonlyMap<string, Pupil>, id = ''): Pupil {
  const all = [...pupils.values()];
  // The class list comes first, and only those on it have had an id of their name.
  const pupil =
    all.find(({ guests }) => guests.includes(id)) ??
    all.slice(0, MOST_LISTED).find(({ name }) => idOfName(name) === id);
  if (!pupil) throw notFound('pupil');
  return pupil;
}

export const PUPIL_ROUTES = [
  route({
    method: 'get',
    path: '/rooms/:id/pupils',
    summary: `For the owner: the room's code, and how far each of up to ${MOST_PUPILS} pupils has got. It is cheap enough to poll.`,
    key: 'required',
    output: v.object({ code: v.nullable(v.string()), pupils: v.array(Attendance), total: v.number() }),
    async handle(call) {
      const room = await findOwnRoom(call);
      const { pupils, total } = await readAttendance(call.database.queries, room);
      return { code: room.code, pupils: [...pupils.values()], total };
    },
  }),
  route({
    method: 'patch',
    path: '/rooms/:id/pupils/:pupil',
    summary:
      "For the owner: rename a pupil. Another pupil's name is refused, unless the two are to be merged.",
    key: 'required',
    input: v.strictObject({ name: v.string(), merge: v.optional(v.boolean(), false) }),
    async handle(call) {
      const room = await findOwnRoom(call);
      const typed = checkListedName(call.input.name);
      const pupils = await readPupils(call.database.queries, room);
      const pupil = findPupil(pupils, call.params.pupil);
      const namesake = pupils.get(foldName(typed));
      const isTaken = namesake !== undefined && namesake !== pupil;
      if (isTaken && !call.input.merge)
        throw new ApiError(
          'name-taken',
          `There is a pupil called "${namesake.name}". Send merge to make the two one.`,
        );
      const name = isTaken ? namesake.name : typed;
      await call.database.changeBoards(async (transaction) => {
        for (const guest of pupil.guests) await renamePlayer(transaction, guest, name);
        await relist(transaction, room.id, pupil.name, name);
      });
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/pupils/:pupil',
    summary:
      'For the owner: remove a pupil, with their games from every device and their place on the class list.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      const pupil = findPupil(await readPupils(call.database.queries, room), call.params.pupil);
      await erasePupil(call.database, room.id, pupil);
    },
  }),
];
