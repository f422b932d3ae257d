import { foldName } from '../lib/fold-name.js';
import { newId } from '../lib/secrets.js';
import { groupIdsOf, groupsOf, updateClass, type Group } from '../store/classes.js';
import { readPupils, updatePupil } from '../store/pupils.js';
import type { Pupil, Queries, Room, SchoolClass } from '../store/tables.js';
import { ApiError, notFound } from './errors.js';
import { tidyText } from './names.js';

export const MOST_GROUPS = 20;

export function findGroup(schoolClass: SchoolClass, id = ''): Group {
  const group = groupsOf(schoolClass).find((each) => each.id === id);
  if (!group) throw notFound('group');
  return group;
}

function checkGroupName(typed: string): string {
  const name = tidyText(typed);
  if (!name) throw new ApiError('bad-group-name', 'A group needs a name.');
  return name;
}

function groupNamed(schoolClass: SchoolClass, name: string): Group | undefined {
  return groupsOf(schoolClass).find((group) => foldName(group.name) === foldName(name));
}

function saveGroups(transaction: Queries, { id }: SchoolClass, groups: readonly Group[]): Promise<void> {
  return updateClass(transaction, id, { groups: JSON.stringify(groups) });
}

/** Gives the group of that name, which is made if there is none. */
export async function addGroup(
  transaction: Queries,
  schoolClass: SchoolClass,
  typed: string,
): Promise<Group> {
  const name = checkGroupName(typed);
  const groups = groupsOf(schoolClass);
  const existing = groupNamed(schoolClass, name);
  if (existing) return existing;
  if (groups.length >= MOST_GROUPS)
    throw new ApiError('too-many-groups', `A class has up to ${MOST_GROUPS} groups.`);
  const group = { id: newId(), name };
  await saveGroups(transaction, schoolClass, [...groups, group]);
  return group;
}

export async function renameGroup(
  transaction: Queries,
  schoolClass: SchoolClass,
  { id }: Group,
  typed: string,
): Promise<void> {
  const name = checkGroupName(typed);
  if ((groupNamed(schoolClass, name)?.id ?? id) !== id)
    throw new ApiError('same-group', `There is a group called "${name}".`);
  await saveGroups(
    transaction,
    schoolClass,
    groupsOf(schoolClass).map((group) => (group.id === id ? { id, name } : group)),
  );
}

export async function joinGroup(
  transaction: Queries,
  pupil: Pupil,
  { id }: Group,
  now: number,
): Promise<void> {
  const groups = groupIdsOf(pupil);
  if (!groups.includes(id))
    await updatePupil(transaction, pupil.id, { groups: JSON.stringify([...groups, id]), grouped_at: now });
}

export async function leaveGroup(transaction: Queries, pupil: Pupil, { id }: Group): Promise<void> {
  const groups = groupIdsOf(pupil);
  if (groups.includes(id))
    await updatePupil(transaction, pupil.id, {
      groups: JSON.stringify(groups.filter((each) => each !== id)),
    });
}

/** Its rooms and their games stay. */
export async function removeGroup(
  transaction: Queries,
  schoolClass: SchoolClass,
  group: Group,
): Promise<void> {
  await saveGroups(
    transaction,
    schoolClass,
    groupsOf(schoolClass).filter(({ id }) => id !== group.id),
  );
  for (const pupil of await readPupils(transaction, schoolClass.id))
    await leaveGroup(transaction, pupil, group);
}

/** Whether a pupil is expected to play in a room. Joining a class or a group adds them to none of its past work. */
export function isSetFor(room: Room, pupil: Pupil): boolean {
  const groups = groupIdsOf(room);
  const wasThere = (groups.length === 0 ? pupil.created_at : pupil.grouped_at) < (room.closes_at ?? Infinity);
  return wasThere && (groups.length === 0 || groupIdsOf(pupil).some((id) => groups.includes(id)));
}

/** A pupil in no group, such as a newcomer, may choose from every group's work. */
export function isOfferedTo(room: Room, pupil: Pupil): boolean {
  return isSetFor(room, pupil) || groupIdsOf(pupil).length === 0;
}
