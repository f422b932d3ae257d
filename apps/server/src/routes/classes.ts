import * as v from 'valibot';
import { bringIn } from '../domain/bring-in.js';
import { isListed } from '../domain/class-list.js';
import { checkPassword, createClass, doorClosesAt } from '../domain/classes.js';
import { ApiError } from '../domain/errors.js';
import { findClass } from '../domain/find.js';
import { tidyText } from '../domain/names.js';
import { RECENT } from '../domain/overview.js';
import { changeClass, classToRead, ownClass, roleOf } from '../http/access.js';
import { ClassList, Created, Id, Password, route, Title } from '../http/route.js';
import { digestOf } from '../lib/secrets.js';
import { groupIdsOf, groupsOf, updateClass } from '../store/classes.js';
import { eraseClass } from '../store/erasure.js';
import { countGamesSince, readLastPlayed } from '../store/games.js';
import { readPupils } from '../store/pupils.js';
import { readRoomOutlines } from '../store/rooms.js';
import { endOfClass } from '../store/upkeep.js';

const ClassPupil = v.object({
  id: v.string(),
  name: v.string(),
  isNewcomer: v.boolean(),
  isEarlyReader: v.boolean(),
  groups: v.array(v.string()),
  signedInAt: v.nullable(v.number()),
  playedAt: v.nullable(v.number()),
});

export const CLASS_ROUTES = [
  route({
    method: 'post',
    path: '/classes',
    summary: "Make a class. The id and the code are for its pupils, and the key is its teacher's.",
    limit: 'rooms',
    input: v.strictObject({
      title: v.optional(Title, ''),
      classList: v.optional(ClassList, []),
      password: Password,
    }),
    output: v.object({ ...Created.entries, code: v.nullable(v.string()) }),
    handle(call) {
      checkPassword(call, call.input.password);
      return createClass(call, { ...call.input, hasCode: true });
    },
  }),
  route({
    method: 'get',
    path: '/classes/:class',
    summary:
      'For staff: the class, with its groups and pupils. It is cheap enough to poll, and changes whenever a recent game comes or goes.',
    key: 'required',
    output: v.object({
      title: v.string(),
      role: v.picklist(['owner', 'assistant']),
      code: v.nullable(v.string()),
      doorClosesAt: v.nullable(v.number()),
      isLinkClosed: v.boolean(),
      hasAssistant: v.boolean(),
      endsAt: v.nullable(v.number()),
      groups: v.array(v.object({ id: v.string(), name: v.string() })),
      pupils: v.array(ClassPupil),
      rooms: v.number(),
      recentGames: v.number(),
    }),
    async handle(call) {
      const { queries } = call.database;
      const schoolClass = await classToRead(call);
      const { id, title, code, is_link_closed, assistant_key_hash } = schoolClass;
      const lastPlayed = await readLastPlayed(queries, id);
      return {
        title,
        role: roleOf(call.keyHash, schoolClass) ?? 'assistant',
        code,
        doorClosesAt: doorClosesAt(schoolClass, call.now()),
        isLinkClosed: !!is_link_closed,
        hasAssistant: assistant_key_hash !== null,
        endsAt: endOfClass(schoolClass, call.settings.roomDays),
        groups: groupsOf(schoolClass),
        pupils: (await readPupils(queries, id)).map((pupil) => ({
          id: pupil.id,
          name: pupil.name,
          isNewcomer: !isListed(pupil),
          isEarlyReader: !!pupil.is_early_reader,
          groups: groupIdsOf(pupil),
          signedInAt: pupil.signed_in_at,
          playedAt: lastPlayed.get(pupil.id) ?? null,
        })),
        rooms: (await readRoomOutlines(queries, id)).length,
        recentGames: await countGamesSince(queries, id, call.now() - RECENT),
      };
    },
  }),
  route({
    method: 'patch',
    path: '/classes/:class',
    summary: 'For the owner: rename the class, or close its link. A closed link lets in no newcomer.',
    key: 'required',
    input: v.strictObject({ title: v.optional(Title), isLinkClosed: v.optional(v.boolean()) }),
    handle(call) {
      const { title, isLinkClosed } = call.input;
      const changes = {
        ...(title !== undefined && { title: tidyText(title) }),
        ...(isLinkClosed !== undefined && { is_link_closed: Number(isLinkClosed) }),
      };
      return changeClass(call, (transaction, { id }) => updateClass(transaction, id, changes));
    },
  }),
  route({
    method: 'delete',
    path: '/classes/:class',
    summary: 'For the owner: delete the class, with its pupils, rooms and games.',
    key: 'required',
    handle: async (call) => eraseClass(call.database, (await ownClass(call)).id),
  }),
  route({
    method: 'post',
    path: '/classes/:class/merges',
    summary:
      "For the owner: bring in another class, or a room that was made alone, by its id and its owner's key. That key then stops working.",
    key: 'required',
    input: v.strictObject({ id: Id, key: Id }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const other = await findClass(transaction, call.input.id);
        if (roleOf(digestOf(call.input.key), other) !== 'owner')
          throw new ApiError('not-the-owner', "Bringing a class in needs its owner's key.");
        await bringIn(transaction, other, schoolClass);
      }),
  }),
];
