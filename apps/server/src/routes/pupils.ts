import * as v from 'valibot';
import {
  acceptNewcomers,
  addListedPupils,
  mergePupils,
  MOST_NEWCOMERS,
  renamePupil,
} from '../domain/class-list.js';
import { changedMeanwhile } from '../domain/errors.js';
import { findPupil } from '../domain/find.js';
import { checkClassList } from '../domain/names.js';
import { changeClass, ownClass, pupilInPath } from '../http/access.js';
import { alsoForRooms, ClassList, Id, Name, route } from '../http/route.js';
import { eraseNewcomers, erasePupil } from '../store/erasure.js';
import { updatePupil } from '../store/pupils.js';

const Ids = v.strictObject({ pupils: v.pipe(v.array(Id), v.maxLength(MOST_NEWCOMERS)) });

export const PUPIL_ROUTES = [
  route({
    method: 'post',
    path: '/classes/:class/pupils',
    summary: 'For the owner: add names to the class list. Those that are on it already are passed over.',
    key: 'required',
    input: v.strictObject({ names: ClassList }),
    output: v.object({ added: v.number() }),
    handle: (call) =>
      changeClass(call, async (transaction, { id }) => ({
        added: await addListedPupils(transaction, id, checkClassList(call.input.names), call.now()),
      })),
  }),
  ...alsoForRooms(
    route({
      method: 'patch',
      path: '/classes/:class/pupils/:pupil',
      summary:
        "For the owner: rename a pupil. Another pupil's name is refused, unless the two are to be merged. So is the change, if their name is no longer `was`.",
      key: 'required',
      input: v.strictObject({
        name: v.string(),
        merge: v.optional(v.boolean(), false),
        was: v.optional(Name),
      }),
      handle: (call) =>
        changeClass(call, async (transaction, schoolClass) => {
          const { name, merge, was } = call.input;
          const pupil = await pupilInPath(call, transaction, schoolClass);
          if (was !== undefined && ![was, name].includes(pupil.name))
            throw changedMeanwhile(`"${was}" has been renamed.`);
          await renamePupil(transaction, pupil, name, merge);
        }),
    }),
  ),
  ...alsoForRooms(
    route({
      method: 'delete',
      path: '/classes/:class/pupils/:pupil',
      summary: 'For the owner: remove a pupil from the class, with their card and all their games.',
      key: 'required',
      async handle(call) {
        const { id } = await pupilInPath(call, call.database.queries, await ownClass(call));
        await erasePupil(call.database, id);
      },
    }),
  ),
  route({
    method: 'put',
    path: '/classes/:class/pupils/:pupil/early-reader',
    summary:
      'For the owner: say whether a pupil builds words from tiles, in all their work and on any device.',
    key: 'required',
    input: v.strictObject({ isEarlyReader: v.boolean() }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const { id } = await findPupil(transaction, schoolClass, call.params.pupil);
        await updatePupil(transaction, id, { is_early_reader: Number(call.input.isEarlyReader) });
      }),
  }),

  route({
    method: 'post',
    path: '/classes/:class/pupils/:pupil/merges',
    summary:
      "For the owner: say that another `pupil`, such as a newcomer, is this one. The other's games and sign-ins become theirs.",
    key: 'required',
    input: v.strictObject({ pupil: Id }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const from = await findPupil(transaction, schoolClass, call.input.pupil);
        await mergePupils(transaction, from, await findPupil(transaction, schoolClass, call.params.pupil));
      }),
  }),
  route({
    method: 'patch',
    path: '/classes/:class/newcomers',
    summary:
      'For the owner: put these newcomers on the class list. One whose name is taken gets a number after it.',
    key: 'required',
    input: Ids,
    handle: (call) =>
      changeClass(call, (transaction, { id }) => acceptNewcomers(transaction, id, call.input.pupils)),
  }),
  route({
    method: 'delete',
    path: '/classes/:class/newcomers',
    summary:
      'For the owner: remove these newcomers, with their games. Any that have been accepted meanwhile stay.',
    key: 'required',
    input: Ids,
    async handle(call) {
      await eraseNewcomers(call.database, (await ownClass(call)).id, call.input.pupils);
    },
  }),
];
