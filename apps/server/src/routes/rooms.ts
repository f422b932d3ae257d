import * as v from 'valibot';
import { openCode } from '../domain/codes.js';
import { ApiError, notFound } from '../domain/errors.js';
import { checkClassList, tidyText } from '../domain/names.js';
import { checkSetUp } from '../domain/verify.js';
import { doorClosesAt, findOwnRoom, findRoom, maySeeNames } from '../http/access.js';
import { Created, Id, Rank, route, type Call } from '../http/route.js';
import { digestOf, newId, newKey } from '../lib/secrets.js';
import { readPlayer } from '../store/players.js';
import { classListOf, readGuests, readRanking, type Standing } from '../store/pupils.js';
import { readRoomResults } from '../store/room-games.js';
import { insertRoom, updateRoom } from '../store/rooms.js';
import type { Room } from '../store/tables.js';
import { endOfRoom, erasePlayer, eraseRoom } from '../store/upkeep.js';

const ROWS = 500;
const ClassList = v.array(v.string());

function checkPassword({ settings: { roomPassword } }: Call<unknown>, typed = ''): void {
  // Digests are compared, so that the time taken says nothing about the password.
  if (roomPassword !== undefined && digestOf(typed.trim()) !== digestOf(roomPassword))
    throw new ApiError('wrong-password', 'Making a room on this server needs its password.');
}

async function entriesFor(call: Call<unknown>, room: Room): Promise<Standing[]> {
  const { standings, byGuest } = await readRanking(call.database.queries, room.id);
  const top = standings.slice(0, ROWS);
  if (maySeeNames(call, room)) return top;
  const caller = await call.results.findSender(call.keyHash);
  const own = caller && byGuest.get(caller.id);
  return top.map((standing) => (standing === own ? standing : { ...standing, name: '' }));
}

export const ROOM_ROUTES = [
  route({
    method: 'post',
    path: '/rooms',
    summary: "Make a private board for one set-up. The id is for its players, and the key is its owner's.",
    limit: 'rooms',
    input: v.strictObject({
      game: Id,
      options: v.optional(v.unknown(), {}),
      edition: v.optional(Id),
      title: v.optional(v.pipe(v.string(), v.maxLength(60)), ''),
      password: v.optional(v.pipe(v.string(), v.maxLength(200))),
      showsRanking: v.optional(v.boolean(), true),
      classList: v.optional(ClassList, []),
      hasCode: v.optional(v.boolean(), false),
    }),
    output: v.object({ ...Created.entries, code: v.nullable(v.string()) }),
    async handle(call) {
      const { input } = call;
      checkPassword(call, input.password);
      const { game, options } = await checkSetUp(input.game, input.options, input.edition);
      const key = newKey();
      const room = {
        id: newId(),
        key_hash: digestOf(key),
        game: game.id,
        edition: game.edition,
        options: JSON.stringify(options),
        title: tidyText(input.title),
        created_at: call.now(),
        shows_ranking: Number(input.showsRanking),
        class_list: JSON.stringify(checkClassList(input.classList)),
      };
      await insertRoom(call.database.queries, room);
      return { id: room.id, key, code: input.hasCode ? await openCode(call.database, room.id) : null };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id',
    summary: `A room's set-up, when it will be removed if ever, and the top ${ROWS} pupils if it shows its ranking. Without the owner's key or an open door, the class list is empty, and so is every name but that of the pupil whose key is sent.`,
    key: 'optional',
    output: v.object({
      game: v.string(),
      title: v.string(),
      options: v.record(v.string(), v.unknown()),
      edition: v.string(),
      endsAt: v.nullable(v.number()),
      showsRanking: v.boolean(),
      hasClassList: v.boolean(),
      doorClosesAt: v.nullable(v.number()),
      classList: ClassList,
      entries: v.array(Rank),
    }),
    async handle(call) {
      const room = await findRoom(call);
      const { game, title, options, edition, created_at, shows_ranking } = room;
      const classList = classListOf(room);
      return {
        game,
        title,
        options: JSON.parse(options) as Record<string, unknown>,
        edition,
        endsAt: endOfRoom(created_at, call.settings.roomDays),
        showsRanking: !!shows_ranking,
        hasClassList: classList.length > 0,
        doorClosesAt: doorClosesAt(room, call.now()),
        classList: maySeeNames(call, room) ? classList : [],
        entries: shows_ranking ? await entriesFor(call, room) : [],
      };
    },
  }),
  route({
    method: 'patch',
    path: '/rooms/:id',
    summary: 'For the owner: show or hide the ranking, or replace the class list. No result goes.',
    key: 'required',
    input: v.strictObject({ showsRanking: v.optional(v.boolean()), classList: v.optional(ClassList) }),
    async handle(call) {
      const { showsRanking, classList } = call.input;
      const { id } = await findOwnRoom(call);
      const changes = {
        ...(showsRanking !== undefined && { shows_ranking: Number(showsRanking) }),
        ...(classList && { class_list: JSON.stringify(checkClassList(classList)) }),
      };
      await updateRoom(call.database.queries, id, changes);
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/players',
    summary: `For the owner: the latest ${ROWS} guests who have no result.`,
    key: 'required',
    output: v.object({ players: v.array(v.object({ id: v.string(), name: v.string() })) }),
    async handle(call) {
      const room = await findOwnRoom(call);
      const { queries } = call.database;
      const results = await readRoomResults(queries, room.id);
      const finishers = new Set(results.map(({ player }) => player));
      const guests = (await readGuests(queries, room.id)).filter(({ id }) => !finishers.has(id));
      const players = guests
        .slice(-ROWS)
        .reverse()
        .map(({ id, name }) => ({ id, name }));
      return { players };
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/players/:player',
    summary: "For the owner: remove one of the room's guests, with their name and all their results.",
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      const guest = await readPlayer(call.database.queries, 'id', call.params.player ?? '');
      if (guest?.room_id !== room.id) throw notFound('guest');
      await erasePlayer(call.database, guest.id);
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id',
    summary: 'For the owner: delete the room, with its guests and results.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      await eraseRoom(call.database, room.id);
    },
  }),
];
