import { sql } from 'kysely';
import { foldName } from '../store/pupils.js';
import type { Queries } from '../store/tables.js';
import { erasePlayer, erasePupil, setHidden } from '../store/upkeep.js';
import { fold, peopleNamed, personReferredTo, type Person } from './people.js';
import { removeTraces } from './remove-traces.js';
import { dayOf, table } from './table.js';
import { withDatabase } from './with-database.js';

const MOST_SHOWN = 200;
/** Fewer than any database takes in one query. */
const MOST_GUESTS_COUNTED = 10_000;

/** Enough about a person to tell two of one name apart. */
async function rowOf(queries: Queries, { id, name, guests, room }: Person): Promise<(string | number)[]> {
  const place = room ? `room ${room.id} ${room.title}` : 'public';
  if (guests.length === 0) return [id, name, 'never', 0, '', place];
  const { joined, hidden, games, best } = await queries
    .selectFrom('players')
    .leftJoin('results', 'results.player_id', 'players.id')
    .select([sql<number>`min(created_at)`.as('joined'), sql<number>`max(hidden)`.as('hidden')])
    .select([sql<number>`count(results.id)`.as('games'), sql<number | null>`max(score)`.as('best')])
    .where('players.id', 'in', guests.slice(0, MOST_GUESTS_COUNTED))
    .executeTakeFirstOrThrow();
  return [id, name, dayOf(joined), games, best ?? '', hidden ? `${place} (hidden)` : place];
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
  const [first, ...others] = referred ? [referred] : await peopleNamed(queries, (name) => name === fold(who));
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
    const people = referred ? [referred] : await peopleNamed(queries, (name) => name.includes(fold(who)));
    if (people.length === 0) throw new Error(`No player's name holds "${who}".`);
    return describe(queries, people);
  });
}

export function hide(who: string, hidden: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { id, name, guests } = await findOne(database.queries, who);
    if (guests.length === 0) return `${name} (${id}) has never played, and so is on no board.`;
    for (const guest of guests) await setHidden(database, guest, hidden);
    return `${name} (${id}) is ${hidden ? 'hidden from' : 'back on'} the boards.`;
  });
}

export function erase(who: string, isEveryone: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { queries } = database;
    const people = isEveryone ? await findAll(queries, who) : [await findOne(queries, who, ', or add --all')];
    if (new Set(people.map(({ name }) => foldName(name))).size > 1)
      throw new Error(
        `These names differ in their accents. Erase each by its id.\n${await describe(queries, people)}`,
      );
    for (const person of people)
      await (person.room ? erasePupil(database, person.room.id, person) : erasePlayer(database, person.id));
    const erased = people.map(({ id, name }) => `${name} (${id}) is erased, with all their results.`);
    return `${erased.join('\n')} ${await removeTraces(database)}`;
  });
}
