// A class gives out its pupils' names only to its staff, or while its door is open, so that children can pick theirs.
import * as v from 'valibot';
import { isListed } from '../domain/class-list.js';
import { doorClosesAt } from '../domain/classes.js';
import { changeClass, classToEnter } from '../http/access.js';
import { alsoForRooms, route, type Call } from '../http/route.js';
import { updateClass } from '../store/classes.js';
import { readPupils } from '../store/pupils.js';
import { readRoom } from '../store/rooms.js';
import { hasCardBeenUsed } from '../store/sign-ins.js';

const OPEN_FOR = 3_600_000;

function setDoor(call: Call<unknown>, door_closes_at: number | null): Promise<void> {
  return changeClass(call, (transaction, { id }) => updateClass(transaction, id, { door_closes_at }));
}

export const DOOR_ROUTES = [
  route({
    method: 'get',
    path: '/classes/:class/door',
    summary: "The ways into a class just now. While its door is open, this has the class list's names.",
    // Every device that is waiting for a pupil asks every few seconds.
    limit: 'doors',
    output: v.object({
      title: v.string(),
      isLinkClosed: v.boolean(),
      /** Whether its pupils are likely to have cards. Those of a room that was made alone have none, until one is used. */
      usesCards: v.boolean(),
      pupils: v.array(v.object({ id: v.string(), name: v.string() })),
    }),
    async handle(call) {
      const { queries } = call.database;
      const schoolClass = await classToEnter(call);
      const listed = (await readPupils(queries, schoolClass.id)).filter(isListed);
      const isOpen = doorClosesAt(schoolClass, call.now()) !== null;
      return {
        title: schoolClass.title,
        isLinkClosed: !!schoolClass.is_link_closed,
        usesCards:
          listed.length > 0 &&
          (!(await readRoom(queries, schoolClass.id)) || (await hasCardBeenUsed(queries, schoolClass.id))),
        pupils: isOpen ? listed.map(({ id, name }) => ({ id, name })) : [],
      };
    },
  }),
  ...alsoForRooms(
    route({
      method: 'post',
      path: '/classes/:class/door',
      summary:
        "For the owner: open the door for an hour. Meanwhile anyone with the class's id sees its names, and can pick one.",
      key: 'required',
      output: v.object({ doorClosesAt: v.number() }),
      async handle(call) {
        const closesAt = call.now() + OPEN_FOR;
        await setDoor(call, closesAt);
        return { doorClosesAt: closesAt };
      },
    }),
  ),
  ...alsoForRooms(
    route({
      method: 'delete',
      path: '/classes/:class/door',
      summary: 'For the owner: close the door now.',
      key: 'required',
      handle: (call) => setDoor(call, null),
    }),
  ),
];
