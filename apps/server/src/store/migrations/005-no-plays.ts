// Tickets and room results have taken the place of plays. Room results from before migration 3 get their marks.
import { replay } from '@orbit-arcade/game-kit';
import { loadSpaceman, markWords } from '@orbit-arcade/spaceman-core';
import { sql, type Kysely } from 'kysely';
import { digestOf } from '../../lib/secrets.js';
import { packMarks } from '../formats/marks.js';
import { unpack } from '../formats/recordings.js';

interface Unmarked {
  readonly id: string;
  readonly recording: string;
  readonly options: string;
}

/** A result that cannot be read has no marks, and must not keep the server from starting. */
async function mark({
  id,
  recording: stored,
  options,
}: Unmarked): Promise<{ seed: string; marks: string | null }> {
  try {
    const recording = unpack(stored, options);
    const { game, edition, seed } = recording;
    const played =
      game === 'spaceman' && replay(await loadSpaceman({ edition, meanings: new Map() }), recording);
    if (!played || !played.ok) return { seed, marks: null };
    const { state } = played.value;
    return { seed, marks: packMarks(markWords(state), state.options.words?.map(({ word }) => word) ?? []) };
  } catch {
    return { seed: id, marks: null };
  }
}

export async function dropPlaysAndMarkResults(database: Kysely<unknown>): Promise<void> {
  await sql`drop table plays`.execute(database);
  for (;;) {
    const { rows } = await sql<Unmarked>`select results.id, recording, options from results
      join rooms on rooms.id = room_id where seed_hash is null limit 500`.execute(database);
    if (rows.length === 0) return;
    for (const row of rows) {
      const { seed, marks } = await mark(row);
      await sql`update results set marks = ${marks}, seed_hash = ${digestOf(seed)} where id = ${row.id}`.execute(
        database,
      );
    }
  }
}
