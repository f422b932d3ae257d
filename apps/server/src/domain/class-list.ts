// Who is on a class's list. No two of them have the same name, so a child can pick theirs.
import { foldName } from '../lib/fold-name.js';
import { digestOf, newCard, newId } from '../lib/secrets.js';
import { hasGames } from '../store/games.js';
import {
  countPupils,
  deletePupil,
  insertPupils,
  mergePupil,
  readPupils,
  updatePupil,
} from '../store/pupils.js';
import type { Pupil, Queries } from '../store/tables.js';
import { ApiError, changedMeanwhile, notFound } from './errors.js';
import { checkClassSize, checkListedName, freeName } from './names.js';

export function isListed({ is_newcomer }: Pupil): boolean {
  return !is_newcomer;
}

function foldedNames(pupils: readonly Pupil[]): Set<string> {
  return new Set(pupils.map(({ name }) => foldName(name)));
}

/** A record for someone who has not played yet. */
export function newPupil(
  parts: Pick<Pupil, 'class_id' | 'name' | 'place' | 'created_at'> & Partial<Pupil>,
): Pupil {
  const unset = {
    former_name_hash: null,
    groups: '[]',
    grouped_at: 0,
    signed_in_at: null,
    is_newcomer: 0,
    hidden: 0,
    is_early_reader: 0,
  };
  return { id: newId(), card: parts.is_newcomer ? null : newCard(), ...unset, ...parts };
}

/** Adds the names that are not on the list yet, so sending them again changes nothing. It gives how many those were. */
export async function addListedPupils(
  transaction: Queries,
  class_id: string,
  names: readonly string[],
  created_at: number,
): Promise<number> {
  const taken = foldedNames((await readPupils(transaction, class_id)).filter(isListed));
  const fresh = names.filter((name) => !taken.has(foldName(name)));
  const { listed, nextPlace } = await countPupils(transaction, class_id);
  checkClassSize(listed + fresh.length);
  await insertPupils(
    transaction,
    fresh.map((name, step) => newPupil({ class_id, name, place: nextPlace + step, created_at })),
  );
  return fresh.length;
}

/** Puts newcomers on the list, each with a card. A second Sam becomes "Sam 2". */
export async function acceptNewcomers(
  transaction: Queries,
  classId: string,
  ids: readonly string[],
): Promise<void> {
  const pupils = await readPupils(transaction, classId);
  const wanted = new Set(ids);
  const accepted = pupils.filter(({ id }) => wanted.has(id));
  if (accepted.length < wanted.size) throw notFound('pupil');
  const newcomers = accepted.filter((pupil) => !isListed(pupil));
  const taken = foldedNames(pupils.filter(isListed));
  checkClassSize(taken.size + newcomers.length);
  for (const { id, name: typed, card } of newcomers) {
    const name = freeName(typed, taken);
    taken.add(foldName(name));
    await updatePupil(transaction, id, { name, is_newcomer: 0, card: card ?? newCard() });
  }
}

function hashOfName(name: string): string {
  return digestOf(foldName(name));
}

/** Another pupil's name is refused, unless the two are to be merged. */
export async function renamePupil(
  transaction: Queries,
  pupil: Pupil,
  typed: string,
  merge: boolean,
): Promise<void> {
  const name = checkListedName(typed);
  const folded = foldName(name);
  const others = (await readPupils(transaction, pupil.class_id)).filter(({ id }) => id !== pupil.id);
  const namesake = others.find((other) => foldName(other.name) === folded);
  if (namesake && merge) return mergePupils(transaction, pupil, namesake);
  if (namesake && folded !== foldName(pupil.name))
    throw new ApiError(
      'name-taken',
      `There is a pupil called "${namesake.name}". Send merge to make the two one.`,
    );
  if (merge && others.some((other) => other.former_name_hash === hashOfName(name)))
    throw changedMeanwhile(`"${name}" has been renamed.`);
  if (name !== pupil.name)
    await updatePupil(transaction, pupil.id, { name, former_name_hash: hashOfName(pupil.name) });
}

/** Makes two pupils one, under the second's name. Whichever of them is on the list stays there, with their card. */
export async function mergePupils(transaction: Queries, from: Pupil, into: Pupil): Promise<void> {
  if (from.id === into.id) throw new ApiError('bad-request', 'A pupil cannot be merged with themselves.');
  if (isListed(into) || !isListed(from)) return mergePupil(transaction, from, into);
  const others = (await readPupils(transaction, from.class_id)).filter(
    (other) => isListed(other) && other.id !== from.id,
  );
  await mergePupil(transaction, into, from);
  await updatePupil(transaction, from.id, {
    name: freeName(into.name, foldedNames(others)),
    former_name_hash: hashOfName(from.name),
  });
}

/** Makes these names the list. Someone who is left off it and has come becomes a newcomer, so no game goes. */
export async function replaceClassList(
  transaction: Queries,
  class_id: string,
  names: readonly string[],
  created_at: number,
): Promise<void> {
  const pupils = await readPupils(transaction, class_id);
  // The listed come first, and so win.
  const byName = new Map(pupils.toReversed().map((pupil) => [foldName(pupil.name), pupil]));
  const wanted = new Set(names.map(foldName));
  const unknown = new Map(
    names.filter((name) => !byName.has(foldName(name))).map((name) => [hashOfName(name), name]),
  );
  const leftOff = pupils.filter((pupil) => isListed(pupil) && !wanted.has(foldName(pupil.name)));
  for (const pupil of leftOff) {
    const former = unknown.get(pupil.former_name_hash ?? '');
    if (former) throw changedMeanwhile(`"${former}" has been renamed.`);
    const hasCome = pupil.signed_in_at !== null || (await hasGames(transaction, pupil.id));
    await (hasCome
      ? updatePupil(transaction, pupil.id, { is_newcomer: 1 })
      : deletePupil(transaction, pupil.id));
  }
  const fresh: Pupil[] = [];
  for (const [place, name] of names.entries()) {
    const pupil = byName.get(foldName(name));
    if (!pupil) fresh.push(newPupil({ class_id, name, place, created_at }));
    // A renaming that changed only capitals is kept too.
    else
      await updatePupil(transaction, pupil.id, {
        name: pupil.former_name_hash === hashOfName(name) ? pupil.name : name,
        place,
        is_newcomer: 0,
        card: pupil.card ?? newCard(),
      });
  }
  await insertPupils(transaction, fresh);
  checkNewcomers((await countPupils(transaction, class_id)).newcomers);
}

/** They are counted apart from the list, so a flood of them keeps no listed pupil out of the class or its report. */
export const MOST_NEWCOMERS = 500;

export function checkNewcomers(count: number): void {
  if (count > MOST_NEWCOMERS)
    throw new ApiError(
      'too-many-newcomers',
      `A class has up to ${MOST_NEWCOMERS} newcomers. Its teacher can accept or remove them.`,
    );
}
