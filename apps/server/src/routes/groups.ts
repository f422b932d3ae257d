import * as v from 'valibot';
import { findPupil } from '../domain/find.js';
import { addGroup, findGroup, joinGroup, leaveGroup, removeGroup, renameGroup } from '../domain/groups.js';
import { changeClass } from '../http/access.js';
import { route, type Call } from '../http/route.js';

const GroupName = v.strictObject({ name: v.pipe(v.string(), v.maxLength(30)) });

function changeMembership(call: Call<unknown>, change: typeof joinGroup): Promise<void> {
  return changeClass(call, async (transaction, schoolClass) => {
    const pupil = await findPupil(transaction, schoolClass, call.params.pupil);
    await change(transaction, pupil, findGroup(schoolClass, call.params.group), call.now());
  });
}

export const GROUP_ROUTES = [
  route({
    method: 'post',
    path: '/classes/:class/groups',
    summary: 'For the owner: the group of this name, which is made if there is none.',
    key: 'required',
    input: GroupName,
    output: v.object({ id: v.string(), name: v.string() }),
    handle: (call) =>
      changeClass(call, (transaction, schoolClass) => addGroup(transaction, schoolClass, call.input.name)),
  }),
  route({
    method: 'patch',
    path: '/classes/:class/groups/:group',
    summary: 'For the owner: rename a group.',
    key: 'required',
    input: GroupName,
    handle: (call) =>
      changeClass(call, (transaction, schoolClass) =>
        renameGroup(transaction, schoolClass, findGroup(schoolClass, call.params.group), call.input.name),
      ),
  }),
  route({
    method: 'delete',
    path: '/classes/:class/groups/:group',
    summary: 'For the owner: remove a group. Its pupils, rooms and games stay.',
    key: 'required',
    handle: (call) =>
      changeClass(call, (transaction, schoolClass) =>
        removeGroup(transaction, schoolClass, findGroup(schoolClass, call.params.group)),
      ),
  }),
  route({
    method: 'put',
    path: '/classes/:class/groups/:group/pupils/:pupil',
    summary: 'For the owner: put a pupil in a group.',
    key: 'required',
    handle: (call) => changeMembership(call, joinGroup),
  }),
  route({
    method: 'delete',
    path: '/classes/:class/groups/:group/pupils/:pupil',
    summary: 'For the owner: take a pupil out of a group.',
    key: 'required',
    handle: (call) => changeMembership(call, leaveGroup),
  }),
];
