// Tickets and room results have taken the place of plays. Room results from before migration 3 get their marks.
import { replay, type Recording } from '@orbit-arcade/game-kit';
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

async function marksOf(recording: Recording): Promise<string | null> {
  if (recording.game !== 'spaceman') return null;
  const played = replay(await loadSpaceman({ edition: recording.edition, meanings: new Map() }), recording);
  if (!played.ok) return null;
  const { state } = played.value;
  return packMarks(markWords(state), state.options.words?.map(({ word }) => word) ?? []);
}

export async function dropPlaysAndMarkResults(database: Kysely<unknown>): Promise<void> {
  await sql`drop table plays`.execute(database);
  for (;;) {
    const { rows } = await sql<Unmarked>`select results.id, recording, options from results
      join rooms on rooms.id = room_id where seed_hash is null limit 500`.execute(database);
    if (rows.length === 0) return;
    for (const { id, recording: stored, options } of rows) {
      const recording = unpack(stored, options);
      await sql`update results set marks = ${await marksOf(recording)}, seed_hash = ${digestOf(recording.seed)}
        where id = ${id}`.execute(database);
    }
  }
}
