import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  parseRecording,
  ReplayCursor,
  type Game,
  type Outcome,
  type Recording,
} from '@orbit-arcade/game-kit';
import { engineOf, GAMES } from '../games.js';
import { digestOf } from '../secrets.js';
import type { Tables } from '../store/tables.js';
import { Refusal } from './route.js';

const MOST_MOVES = 10_000;
/** A long recording is replayed this many moves at a time, so that other requests get their turns. */
const SLICE = 100;
/** Two instances' clocks may differ by this much. */
const CLOCK_SLACK = 500;

function refuse(reason: string, message: string): Refusal {
  return new Refusal(422, reason, message);
}

export async function setUp(id: string, input: unknown): Promise<{ game: Game; options: object }> {
  const game = await engineOf(id);
  if (!game) throw new Refusal(400, 'unknown-game', `game must be one of ${[...GAMES.keys()].join(', ')}.`);
  const options = game.parseOptions(input);
  if (!options.ok) throw new Refusal(400, 'bad-options', options.message);
  return { game, options: options.value };
}

export function digestOfOptions(options: object): string {
  return digestOf(JSON.stringify(Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1))));
}

async function replayInSlices(game: Game, recording: Recording): Promise<ReplayCursor> {
  const opened = ReplayCursor.open(game, recording);
  if (!opened.ok) throw refuse(opened.reason, opened.message);
  const cursor = opened.value;
  for (;;) {
    const slice = cursor.seek(recording.elapsed, SLICE);
    if (!slice.ok) throw refuse(slice.reason, slice.message);
    if (cursor.isAtEnd) return cursor;
    await nextTurn();
  }
}

/** Proves that a recording is a legal, finished game of this play, no longer than the time since it was dealt. */
export async function verify(
  play: Tables['plays'],
  input: unknown,
  now: number,
): Promise<{ recording: Recording; outcome: Outcome; missed: string[] }> {
  const parsed = parseRecording(input);
  if (!parsed.ok) throw refuse(parsed.reason, parsed.message);
  const { game: id, edition, seed, moves, elapsed } = parsed.value;
  const game = await engineOf(play.game, play.edition);
  if (id !== play.game) throw refuse('wrong-game', `This play is of ${play.game}.`);
  if (!game || edition !== play.edition)
    throw refuse('wrong-edition', `This play is of edition ${play.edition}.`);
  if (seed !== play.seed)
    throw refuse('wrong-seed', 'The recording has another seed than the one that was dealt.');
  if (moves.length > MOST_MOVES)
    throw refuse('too-many-moves', `A result may have at most ${MOST_MOVES} moves.`);
  if (elapsed > now - play.dealt_at + CLOCK_SLACK)
    throw refuse('too-fast', 'The recording has more game time than has passed since it was dealt.');
  const options = game.parseOptions(parsed.value.options);
  if (!options.ok || digestOfOptions(options.value) !== play.options_hash) {
    throw refuse('wrong-options', 'The recording has other options than the ones that were dealt.');
  }

  const recording = { ...parsed.value, options: options.value };
  const { state, outcome } = await replayInSlices(game, recording);
  if (!outcome) throw refuse('unfinished', 'The recorded game is not over.');
  const missed = play.room_id ? GAMES.get(id)?.missed?.(game, state, outcome) : [];
  return { recording, outcome, missed: [...new Set(missed)] };
}
