// The three ways into a class: a card, a name that is picked while the door is open, and a name that is typed.
import * as v from 'valibot';
import { digestOf, newId, newKey, sign, tidyCode } from '../lib/secrets.js';
import { countPupils, insertPupils, readPupil, readPupils } from '../store/pupils.js';
import { insertSignIn, readSignIn, type SignIn } from '../store/sign-ins.js';
import type { Player, Pupil, Queries, Room, SchoolClass } from '../store/tables.js';
import { checkNewcomers, isListed, newPupil } from './class-list.js';
import { doorClosesAt } from './classes.js';
import { ApiError, notFound } from './errors.js';
import { findClass } from './find.js';
import { checkName, pupilNamed } from './names.js';
import type { Services } from './services.js';

export const SignedIn = v.object({
  id: v.string(),
  key: v.string(),
  name: v.string(),
  pupil: v.string(),
  class: v.string(),
});
type SignedIn = v.InferOutput<typeof SignedIn>;

export async function signInByCard({ database, now }: Services, typed: string): Promise<SignedIn> {
  async function holder(queries: Queries): Promise<Pupil> {
    const pupil = await readPupil(queries, 'card', tidyCode(typed));
    if (!pupil) throw new ApiError('unknown-card', 'No pupil has that card.');
    return pupil;
  }
  // A wrong card never waits for the lock.
  await holder(database.queries);
  return database.transact(async (transaction) => {
    const { id: pupil_id, card, name, class_id } = await holder(transaction);
    const [id = '', key = ''] = ['card id', 'card key'].map((use) =>
      sign(database.secret, use, pupil_id, card ?? ''),
    );
    await insertSignIn(transaction, {
      id,
      key_hash: digestOf(key),
      pupil_id,
      has_card: 1,
      created_at: now(),
    });
    return { id, key, name, pupil: pupil_id, class: class_id };
  });
}

async function addNewcomer(
  transaction: Queries,
  schoolClass: SchoolClass,
  name: string,
  now: number,
): Promise<Pupil> {
  if (schoolClass.is_link_closed)
    throw new ApiError('link-closed', 'This class takes no newcomers. Use your card, or ask your teacher.');
  const { newcomers, nextPlace } = await countPupils(transaction, schoolClass.id);
  checkNewcomers(newcomers + 1);
  const pupil = newPupil({
    class_id: schoolClass.id,
    name,
    place: nextPlace,
    is_newcomer: 1,
    created_at: now,
  });
  await insertPupils(transaction, [pupil]);
  return pupil;
}

/** A listed pupil's id, or a newcomer's name. */
type Claim = { readonly pupil: string } | { readonly name: string };

async function pupilClaimed(
  transaction: Queries,
  schoolClass: SchoolClass,
  claim: Claim,
  now: number,
  picksByName: boolean,
): Promise<Pupil> {
  const isDoorOpen = doorClosesAt(schoolClass, now) !== null;
  const listed = isDoorOpen ? (await readPupils(transaction, schoolClass.id)).filter(isListed) : [];
  if ('name' in claim)
    return (
      pupilNamed(picksByName ? listed : [], claim.name) ??
      addNewcomer(transaction, schoolClass, checkName(claim.name, true), now)
    );
  if (!isDoorOpen)
    throw new ApiError('door-closed', 'The door has closed. Use your card, or type your name.');
  const pupil = listed.find(({ id }) => id === claim.pupil);
  if (!pupil) throw notFound('pupil');
  return pupil;
}

/** A room's own route knows only names, so there a listed name is picked while the door is open. */
export function signInByName(
  { database, now }: Services,
  classId: string,
  claim: Claim,
  joined_room: string | null = null,
): Promise<SignedIn> {
  return database.transact(async (transaction) => {
    const pupil = await pupilClaimed(
      transaction,
      await findClass(transaction, classId),
      claim,
      now(),
      joined_room !== null,
    );
    // A newcomer and their one sign-in share an id, so either serves a teacher to name them.
    const [id, key] = [isListed(pupil) ? newId() : pupil.id, newKey()];
    await insertSignIn(transaction, {
      id,
      key_hash: digestOf(key),
      pupil_id: pupil.id,
      joined_room,
      created_at: now(),
    });
    return { id, key, name: pupil.name, pupil: pupil.id, class: classId };
  });
}

/** The pupil that a player is in a room's class. A member of the public boards becomes a newcomer there, under their nickname. */
export async function enterRoom({ database, now }: Services, player: Player, room: Room): Promise<SignIn> {
  const find = (queries: Queries): Promise<SignIn | undefined> => readSignIn(queries, player, room.class_id);
  async function admit(transaction: Queries): Promise<SignIn | undefined> {
    // Another of their games may have come first.
    const admitted = await find(transaction);
    if (admitted) return admitted;
    const pupil = await addNewcomer(
      transaction,
      await findClass(transaction, room.class_id),
      player.name,
      now(),
    );
    // No key has this hash. The member goes on using their own.
    const signIn = { id: pupil.id, key_hash: newId(), pupil_id: pupil.id, member_id: player.id };
    await insertSignIn(transaction, { ...signIn, joined_room: room.id, created_at: now() });
    return find(transaction);
  }
  const signIn =
    (await find(database.queries)) ?? (player.pupil_id ? undefined : await database.transact(admit));
  if (!signIn) throw notInClass();
  return signIn;
}

export function notInClass(): ApiError {
  return new ApiError('guest', "A pupil plays only in their own class's rooms.");
}
