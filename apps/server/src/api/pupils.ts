import * as v from 'valibot';
import { classListOf, foldName, readPupils, type Pupil } from '../store/pupils.js';
import type { Queries } from '../store/tables.js';
import { erasePupil } from '../store/upkeep.js';
import { findOwnRoom } from './find.js';
import { checkListedName } from './names.js';
import { Attendance, idOfName, MOST_PUPILS, readRegister } from './register.js';
import { notFound, Refusal, route } from './route.js';

function findPupil(pupils: ReadonlyMap<string, Pupil>, id = ''): Pupil {
  const pupil = [...pupils.values()].find(({ name, guests }) => guests.includes(id) || idOfName(name) === id);
  if (!pupil) throw notFound('pupil');
  return pupil;
}

/** Puts another name in the place of one on the class list, or takes it off. The list is read afresh, under the lock. */
async function relist(transaction: Queries, room: string, old: string, name?: string): Promise<void> {
  const found = await transaction
    .selectFrom('rooms')
    .select('class_list')
    .where('id', '=', room)
    .executeTakeFirst();
  if (!found) throw notFound('room');
  const names = classListOf(found).flatMap((each) =>
    foldName(each) === foldName(old) ? (name ?? []) : each,
  );
  const class_list = JSON.stringify([...new Set(names)]);
  await transaction.updateTable('rooms').set({ class_list }).where('id', '=', room).execute();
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
      const { pupils, total } = await readRegister(call.database.queries, room);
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
        throw new Refusal(
          409,
          'name-taken',
          `There is a pupil called "${namesake.name}". Send merge to make the two one.`,
        );
      const name = isTaken ? namesake.name : typed;
      await call.database.changeBoards(async (transaction) => {
        for (const guest of pupil.guests)
          await transaction.updateTable('players').set({ name }).where('id', '=', guest).execute();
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
      const { name, guests } = findPupil(await readPupils(call.database.queries, room), call.params.pupil);
      await erasePupil(call.database, guests, (transaction) => relist(transaction, room.id, name));
    },
  }),
];
