import {
  languageOfEdition,
  parseRecording,
  ReplayCursor,
  type Game,
  type Recording,
} from '@orbit-arcade/game-kit';
import { inSlices } from '../lib/time-slices.js';
import { correctionsOf, optionsOf } from '../store/formats/corrections.js';
import type { Marks } from '../store/formats/marks.js';
import type { Room } from '../store/tables.js';
import { engineOf, GAMES } from './engines.js';
import { ApiError } from './errors.js';

const MOST_MOVES = 10_000;
/** The time is looked at after this many moves. */
const MOVES_A_LOOK = 4;
/** Two instances' clocks may differ by this much. */
const CLOCK_SLACK = 500;

/** What a recording must match. Whatever is left out is the player's to choose. */
export interface Terms {
  /** The room whose game and options it must have, as they are or were before a correction. */
  readonly room?: Room;
  readonly seed?: string;
  readonly options?: object;
  /** The milliseconds since its seed was dealt. */
  readonly age?: number;
}

/** A legal game. The recording's options have their defaults filled in. */
export interface Replayed {
  readonly recording: Recording;
  readonly mode: string;
  /** Which version of its room's list it was dealt. */
  readonly version: number;
  /** The options that it had beside its room's. */
  readonly aid?: object | undefined;
  /** `undefined` if the game is not over. */
  readonly score: number | undefined;
  /** The words that a teacher sees beside it. */
  readonly findMissed: () => string[];
  readonly markWords: () => Marks;
}

/** The engine and the options that a new room asks for. */
export async function checkSetUp(
  id: string,
  input: unknown,
  edition: string | undefined,
): Promise<{ game: Game; options: object }> {
  if (!GAMES.has(id))
    throw new ApiError('unknown-game', `game must be one of ${[...GAMES.keys()].join(', ')}.`);
  const game = await engineOf(id, edition);
  if (!game) throw new ApiError('unknown-edition', `This server has no edition "${edition ?? ''}" of ${id}.`);
  const options = game.parseOptions(input);
  if (!options.ok) throw new ApiError('bad-options', options.message);
  return { game, options: options.value };
}

function inOrder(options: object): string {
  return JSON.stringify(Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Another edition may parse a room's options a little differently. */
function hasOptions(cursor: ReplayCursor, options: object): boolean {
  if (inOrder(options) === inOrder(cursor.options)) return true;
  const parsed = cursor.game.parseOptions(options);
  return parsed.ok && inOrder(parsed.value) === inOrder(cursor.options);
}

/** The latest version of a room whose options a game has. A pupil who is offline may not have heard of a correction. */
async function versionOf(
  cursor: ReplayCursor,
  room: Room,
): Promise<Pick<Replayed, 'version' | 'aid'> | undefined> {
  const { aid } = GAMES.get(room.game) ?? {};
  const yieldToEventLoop = inSlices();
  for (let version = correctionsOf(room).length; version >= 0; version--) {
    const options = optionsOf(room, version);
    if (hasOptions(cursor, options)) return { version };
    if (aid && hasOptions(cursor, { ...options, ...aid })) return { version, aid };
    await yieldToEventLoop();
  }
  return undefined;
}

function checkTerms({ game, edition, seed, moves, elapsed }: Recording, terms: Terms): void {
  const { room } = terms;
  if (room && game !== room.game) throw new ApiError('wrong-game', `This room is of ${room.game}.`);
  // A game may have been played before an upgrade, so any edition with the same words will do. The engine is looked for later.
  if (room && languageOfEdition(edition) !== languageOfEdition(room.edition))
    throw new ApiError('wrong-edition', `This room is of edition ${room.edition}.`);
  if (terms.seed && seed !== terms.seed)
    throw new ApiError('wrong-seed', 'The recording has another seed than the one that was dealt.');
  if (moves.length > MOST_MOVES)
    throw new ApiError('too-many-moves', `A result may have at most ${MOST_MOVES} moves.`);
  if (elapsed > (terms.age ?? Infinity) + CLOCK_SLACK)
    throw new ApiError('too-fast', 'The recording has more game time than has passed since it was dealt.');
}

async function playToEnd(cursor: ReplayCursor, yieldToEventLoop: () => Promise<void>): Promise<void> {
  for (;;) {
    await yieldToEventLoop();
    const played = cursor.seek(Infinity, MOVES_A_LOOK);
    if (!played.ok) throw new ApiError(played.reason, played.message);
    if (cursor.isAtEnd) return;
  }
}

/** Proves that a recording is a legal game on these terms, as far as it goes. */
export async function verify(input: unknown, terms: Terms): Promise<Replayed> {
  const yieldToEventLoop = inSlices();
  const parsed = parseRecording(input);
  if (!parsed.ok) throw new ApiError(parsed.reason, parsed.message);
  const { game: id, edition } = parsed.value;
  checkTerms(parsed.value, terms);
  const game = await engineOf(id, edition);
  if (!game)
    throw new ApiError(
      GAMES.has(id) ? 'wrong-edition' : 'wrong-game',
      'This server cannot play that recording.',
    );

  await yieldToEventLoop();
  const opened = ReplayCursor.open(game, parsed.value);
  const dealt = opened.ok && terms.room ? await versionOf(opened.value, terms.room) : { version: 0 };
  if (!opened.ok || !dealt || (terms.options && !hasOptions(opened.value, terms.options)))
    throw new ApiError('wrong-options', 'The recording has other options than the ones that it may have.');
  const cursor = opened.value;
  await playToEnd(cursor, yieldToEventLoop);

  const { options, state, outcome } = cursor;
  const grading = GAMES.get(id)?.grading;
  return {
    recording: { ...parsed.value, options },
    mode: game.mode(options),
    ...dealt,
    score: outcome?.score,
    findMissed: () => [...new Set(grading?.missedWords?.(state, game))],
    markWords: () => grading?.markWords?.(state) ?? new Map(),
  };
}
