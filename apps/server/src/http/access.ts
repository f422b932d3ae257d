// Who is calling, what about, and whether they may.
import { ApiError, unknownKey } from '../domain/errors.js';
import { findClass, findPupil, findRoom } from '../domain/find.js';
import { notInClass } from '../domain/sign-in.js';
import { sign } from '../lib/secrets.js';
import { promoteKey } from '../store/classes.js';
import type { Database } from '../store/database.js';
import { readPlayer } from '../store/players.js';
import type { Sender } from '../store/results.js';
import { readRoom } from '../store/rooms.js';
import { readSignIn, type SignIn } from '../store/sign-ins.js';
import type { Player, Pupil, Queries, Room, SchoolClass } from '../store/tables.js';
import type { Call } from './route.js';

/** The owner may do anything. An assistant may read what the owner can, but for the cards. */
export type Role = 'owner' | 'assistant';

export async function findPlayer({ database, keyHash }: Call<unknown>): Promise<Player> {
  const player = await readPlayer(database.queries, 'key_hash', keyHash);
  if (!player) throw unknownKey();
  return player;
}

export function checkPublic({ settings }: Call<unknown>): void {
  if (settings.isRoomsOnly)
    throw new ApiError('rooms-only', 'This server has classes, and no public boards.');
}

/** The id of the caller, who must have joined the public boards. */
export async function findPublicPlayer(call: Call<unknown>): Promise<string> {
  const { id, pupil_id } = await findPlayer(call);
  if (pupil_id) throw notInClass();
  checkPublic(call);
  return id;
}

/** The member of the public boards who is sending a result. */
export async function findSender(call: Call<unknown>): Promise<Sender> {
  const sender = await call.results.findSender(call.keyHash);
  if (!sender) throw unknownKey();
  if (sender.pupil_id) throw notInClass();
  checkPublic(call);
  return sender;
}

/** The class in the path, or else that of the room in the path. */
async function classInPath({ params }: Call<unknown>, queries: Queries): Promise<SchoolClass> {
  return findClass(queries, params.class ?? (await findRoom(queries, params.id)).class_id);
}

/** The same for a pupil, whose link may be to a room's own class that has since been brought into another. */
export async function classToEnter({ params, database: { queries } }: Call<unknown>): Promise<SchoolClass> {
  return findClass(queries, (await readRoom(queries, params.class ?? ''))?.class_id ?? params.class);
}

/** The pupil in the path. A room's routes also know a pupil by the id of any of their guests. */
export async function pupilInPath(
  { params }: Call<unknown>,
  queries: Queries,
  schoolClass: SchoolClass,
): Promise<Pupil> {
  const guest = params.class ? undefined : await readPlayer(queries, 'id', params.pupil ?? '');
  return findPupil(queries, schoolClass, guest?.pupil_id ?? params.pupil);
}

/** The pupil that the caller is in a class, if any. */
export async function signInOf(
  { database: { queries }, keyHash }: Call<unknown>,
  classId: string,
): Promise<SignIn | undefined> {
  const player = await readPlayer(queries, 'key_hash', keyHash);
  return player && readSignIn(queries, player, classId);
}

export function roleOf(keyHash: string, schoolClass: SchoolClass): Role | undefined {
  if (keyHash === schoolClass.key_hash || keyHash === schoolClass.next_key_hash) return 'owner';
  return keyHash === schoolClass.assistant_key_hash ? 'assistant' : undefined;
}

async function findClassAs(call: Call<unknown>, queries: Queries, least: Role): Promise<SchoolClass> {
  const schoolClass = await classInPath(call, queries);
  const role = roleOf(call.keyHash, schoolClass);
  if (!role) throw new ApiError('not-the-owner', "Only the class's teacher may do this.");
  if (role !== 'owner' && least === 'owner')
    throw new ApiError('read-only', "An assistant's key may only read.");
  if (call.keyHash !== schoolClass.next_key_hash) return schoolClass;
  await promoteKey(queries, schoolClass.id, call.keyHash);
  return findClass(queries, schoolClass.id);
}

/** The class in the path, for its owner or their assistant. */
export function classToRead(call: Call<unknown>): Promise<SchoolClass> {
  return findClassAs(call, call.database.queries, 'assistant');
}

/** The same for the room in the path. */
export async function roomToRead(call: Call<unknown>): Promise<Room> {
  await classToRead(call);
  return findRoom(call.database.queries, call.params.id);
}

/** The class in the path, for its owner alone. */
export function ownClass(call: Call<unknown>): Promise<SchoolClass> {
  return findClassAs(call, call.database.queries, 'owner');
}

/** Lets the owner change the class in the path. It is read again under the lock, so of two changes the second sees the first. */
export async function changeClass<T>(
  call: Call<unknown>,
  change: (transaction: Queries, schoolClass: SchoolClass) => Promise<T>,
): Promise<T> {
  await ownClass(call);
  return call.database.transact(async (transaction) =>
    change(transaction, await findClassAs(call, transaction, 'owner')),
  );
}

/** A key that opens one game's replay, and nothing else. */
export function watchKeyOf({ secret }: Database, game: string): string {
  return sign(secret, 'watch', game);
}

/** The pupil that the caller is in a class. */
export async function ownSignIn(call: Call<unknown>, { id }: SchoolClass): Promise<SignIn> {
  const signIn = await readSignIn(call.database.queries, await findPlayer(call), id);
  if (!signIn) throw notInClass();
  return signIn;
}
