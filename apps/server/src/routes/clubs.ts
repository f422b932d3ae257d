import { languageOfEdition } from '@orbit-arcade/game-kit';
import { WORD_EDITIONS } from '@orbit-arcade/words';
import * as v from 'valibot';
import { ClubTry, readClubReplay, readClubWeek } from '../domain/dailies/club-week.js';
import {
  checkOwnsClub,
  findByLink,
  findMembership,
  joinClub,
  makeClub,
  type Membership,
} from '../domain/dailies/clubs.js';
import { notFound } from '../domain/errors.js';
import { checkPublic, findPublicPlayer } from '../http/access.js';
import { Id, Name, route, type Call } from '../http/route.js';
import { newId, newKey, sign } from '../lib/secrets.js';
import { changeLink, leaveClub, markRemoved, readClubsOf } from '../store/clubs.js';
import type { Queries } from '../store/tables.js';

const LANGUAGES = [...new Set(WORD_EDITIONS.map((edition) => languageOfEdition(edition)))];
const Day = v.pipe(v.string(), v.isoDate());
const Named = v.object({ id: v.string(), name: v.string() });

async function clubInPath(call: Call<unknown>): Promise<Membership> {
  return findMembership(call.database.queries, await findPublicPlayer(call), call.params.club);
}

/** The club is read under the lock, so of two changes the second sees the first. */
async function changeClub<T>(
  call: Call<unknown>,
  change: (transaction: Queries, membership: Membership) => Promise<T>,
): Promise<T> {
  const player = await findPublicPlayer(call);
  return call.database.transact(async (transaction) =>
    change(transaction, await findMembership(transaction, player, call.params.club)),
  );
}

export const CLUB_ROUTES = [
  route({
    method: 'post',
    path: '/clubs',
    summary: 'Make a club, for the dailies of one language. Sending the same token again makes no other.',
    key: 'required',
    input: v.strictObject({
      name: Name,
      language: v.optional(v.picklist(LANGUAGES), 'en'),
      token: v.optional(Id),
    }),
    output: v.object({ id: v.string() }),
    async handle(call) {
      const player = await findPublicPlayer(call);
      const { name, language, token = newId() } = call.input;
      const id = sign(call.database.secret, 'club', player, token);
      await call.database.transact((transaction) =>
        makeClub(transaction, { id, name, language, created_at: call.now() }, player),
      );
      return { id };
    },
  }),
  route({
    method: 'get',
    path: '/clubs',
    summary: "The caller's clubs.",
    key: 'required',
    output: v.object({ clubs: v.array(Named) }),
    handle: async (call) => ({
      clubs: await readClubsOf(call.database.queries, await findPublicPlayer(call)),
    }),
  }),
  route({
    method: 'get',
    path: '/club-links/:link',
    summary: 'The name of the club that a link joins.',
    output: Named,
    async handle(call) {
      checkPublic(call);
      const { id, name } = await findByLink(call.database.queries, call.params.link);
      return { id, name };
    },
  }),
  route({
    method: 'put',
    path: '/club-links/:link/member',
    summary: 'Join the club that has this link.',
    key: 'required',
    async handle(call) {
      const player = await findPublicPlayer(call);
      await call.database.transact(async (transaction) =>
        joinClub(transaction, (await findByLink(transaction, call.params.link)).id, player),
      );
    },
  }),
  route({
    method: 'get',
    path: '/clubs/:club',
    summary:
      "For a member: the members, its owner first, and their first tries from the Monday of a date's week up to that date. Only the owner is given the link.",
    key: 'required',
    input: v.object({ date: Day }),
    output: v.object({
      name: v.string(),
      language: v.string(),
      link: v.nullable(v.string()),
      you: v.string(),
      members: v.array(Named),
      tries: v.array(ClubTry),
    }),
    async handle(call) {
      const membership = await clubInPath(call);
      const { club, members, player, isOwner } = membership;
      return {
        name: club.name,
        language: club.language,
        link: isOwner ? club.link : null,
        you: player,
        members: members.map(({ id, name }) => ({ id, name })),
        tries: await readClubWeek(call, membership, call.input.date),
      };
    },
  }),
  route({
    method: 'get',
    path: '/clubs/:club/replay',
    summary: "For a member: the recording of another's first try, unless that is hidden.",
    key: 'required',
    input: v.object({ member: Id, game: Id, date: Day }),
    output: v.object({ name: v.string(), recording: v.unknown() }),
    handle: async (call) => readClubReplay(call, await clubInPath(call), call.input),
  }),
  route({
    method: 'post',
    path: '/clubs/:club/link',
    summary: 'For the owner: change the link. The old one lets nobody in.',
    key: 'required',
    output: v.object({ link: v.string() }),
    handle: (call) =>
      changeClub(call, async (transaction, membership) => {
        checkOwnsClub(membership);
        const link = newKey();
        await changeLink(transaction, membership.club.id, link);
        return { link };
      }),
  }),
  route({
    method: 'delete',
    path: '/clubs/:club/members/:member',
    summary: 'Leave a club or, for its owner, remove another member. A club goes with its last member.',
    key: 'required',
    handle: (call) =>
      changeClub(call, async (transaction, membership) => {
        const { member = '' } = call.params;
        if (member === membership.player) return leaveClub(transaction, membership.club.id, member);
        checkOwnsClub(membership);
        if (!membership.members.some(({ id }) => id === member)) throw notFound('member');
        await markRemoved(transaction, membership.club.id, member);
      }),
  }),
];
