import { withoutAccents } from '../domain/names.js';
import { foldName } from '../lib/fold-name.js';
import { readClass } from '../store/classes.js';
import type { Database } from '../store/database.js';
import { readActivity, readPeople, readPerson, type Person } from '../store/directory.js';
import { erasePlayer, erasePupil } from '../store/erasure.js';
import { setHidden } from '../store/players.js';
import { updatePupil } from '../store/pupils.js';
import { deleteGuest, readSignInsOfMember } from '../store/sign-ins.js';
import type { Queries } from '../store/tables.js';
import { removeTraces } from './remove-traces.js';
import { dayOf, table } from './table.js';
import { withDatabase } from './with-database.js';

const MOST_SHOWN = 200;

/** A name as an operator may type it: in any case, and without its accents. */
function fold(name: string): string {
  return withoutAccents(name.normalize('NFKC')).replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The person with this id, or with the replay that has this id or link. */
function personReferredTo(queries: Queries, who: string): Promise<Person | undefined> {
  return readPerson(queries, /replay=(\w+)/.exec(who)?.[1] ?? who.trim());
}

/** Enough about a person to tell two of one name apart. */
async function rowOf(queries: Queries, person: Person): Promise<(string | number)[]> {
  const { id, name, class_id, hidden } = person;
  const { joined, games, best } = await readActivity(queries, person);
  const place = class_id
    ? `class ${class_id} ${(await readClass(queries, class_id))?.title ?? ''}`
    : 'public';
  return [id, name, dayOf(joined) || 'never', games, best ?? '', hidden ? `${place} (hidden)` : place];
}

async function describe(queries: Queries, people: readonly Person[]): Promise<string> {
  const rows = [];
  for (const person of people.slice(0, MOST_SHOWN)) rows.push(await rowOf(queries, person));
  const more =
    people.length > MOST_SHOWN ? `\nAnd ${people.length - MOST_SHOWN} more. Give more of the name.` : '';
  return table([['Id', 'Name', 'Joined', 'Games', 'Best', 'Where'], ...rows]) + more;
}

/** Everyone who has this name, whatever its case and accents, or else this id or replay. There is at least one. */
async function findAll(queries: Queries, who: string): Promise<[Person, ...Person[]]> {
  const referred = await personReferredTo(queries, who);
  const [first, ...others] = referred
    ? [referred]
    : await readPeople(queries, (name) => fold(name) === fold(who));
  if (!first) throw new Error(`No player has the nickname, id or replay "${who}".`);
  return [first, ...others];
}

async function findOne(queries: Queries, who: string, advice = ''): Promise<Person> {
  const people = await findAll(queries, who);
  if (people.length === 1) return people[0];
  throw new Error(
    `Several players are called "${who}". Give one's id${advice}.\n${await describe(queries, people)}`,
  );
}

/** Lists the players and pupils whose names hold some text, or the one with an id or a replay. */
export function find(who: string): Promise<string> {
  return withDatabase(async ({ queries }) => {
    const referred = await personReferredTo(queries, who);
    const people = referred
      ? [referred]
      : await readPeople(queries, (name) => fold(name).includes(fold(who)));
    if (people.length === 0) throw new Error(`No player's name holds "${who}".`);
    return describe(queries, people);
  });
}

export function hide(who: string, hidden: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { id, name, class_id } = await findOne(database.queries, who);
    const pupils = class_id
      ? [id]
      : (await readSignInsOfMember(database.queries, id)).map(({ pupil }) => pupil.id);
    for (const pupil of pupils) await updatePupil(database.queries, pupil, { hidden: Number(hidden) });
    if (!class_id) await setHidden(database, id, hidden);
    return `${name} (${id}) is ${hidden ? 'hidden from' : 'back on'} the boards.`;
  });
}

/** The operator also removes what a member has played in classes, which the member cannot. */
async function eraseMember(database: Database, id: string): Promise<void> {
  for (const signIn of await readSignInsOfMember(database.queries, id))
    await database.transact((transaction) => deleteGuest(transaction, signIn));
  await erasePlayer(database, id);
}

export function erase(who: string, isEveryone: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { queries } = database;
    const people = isEveryone ? await findAll(queries, who) : [await findOne(queries, who, ', or add --all')];
    if (new Set(people.map(({ name }) => foldName(name))).size > 1)
      throw new Error(
        `These names differ in their accents. Erase each by its id.\n${await describe(queries, people)}`,
      );
    for (const person of people) await (person.class_id ? erasePupil : eraseMember)(database, person.id);
    const erased = people.map(({ id, name }) => `${name} (${id}) is erased, with all their results.`);
    return `${erased.join('\n')} ${await removeTraces(database)}`;
  });
}
