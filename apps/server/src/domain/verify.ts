import {
  languageOfEdition,
  parseRecording,
  ReplayCursor,
  type Game,
  type Recording,
} from '@orbit-arcade/game-kit';
import { engineOf, GAMES, listOf } from './games.js';
import { digestOf } from '../lib/secrets.js';
import { packMarks } from '../store/formats/marks.js';
import type { Room } from '../store/tables.js';
import { Refusal } from '../http/route.js';
import { inSlices } from '../lib/time-slices.js';

const MOST_MOVES = 10_000;
/** The time is looked at after this many moves. */
const MOVES_A_LOOK = 4;
/** Two instances' clocks may differ by this much. */
const CLOCK_SLACK = 500;

/** What a recording must match. Whatever is left out is the player's to choose. */
export interface Terms {
  readonly game?: string;
  readonly edition?: string;
  readonly optionsHash?: string;
  /** A room's options. Another edition may parse them a little differently. */
  readonly options?: object;
  readonly seed?: string;
  /** The milliseconds since its seed was dealt. */
  readonly age?: number;
}

/** A legal game. The recording's options have their defaults filled in. */
export interface Replayed {
  readonly recording: Recording;
  readonly mode: string;
  /** `undefined` if the game is not over. */
  readonly score: number | undefined;
  /** The words that a room's owner sees beside it. */
  readonly findMissed: () => string[];
  /** How many words have been tried, and their marks as they are stored. */
  readonly packWords: () => { words: number; marks: string };
}

function refuse(reason: string, message: string): Refusal {
  return new Refusal(422, reason, message);
}

/** The engine and the options that a new play or room asks for. */
export async function setUp(
  id: string,
  input: unknown,
  edition: string | undefined,
): Promise<{ game: Game; options: object }> {
  if (!GAMES.has(id))
    throw new Refusal(400, 'unknown-game', `game must be one of ${[...GAMES.keys()].join(', ')}.`);
  const game = await engineOf(id, edition);
  if (!game)
    throw new Refusal(400, 'unknown-edition', `This server has no edition "${edition ?? ''}" of ${id}.`);
  const options = game.parseOptions(input);
  if (!options.ok) throw new Refusal(400, 'bad-options', options.message);
  return { game, options: options.value };
}

export function digestOfOptions(options: object): string {
  return digestOf(JSON.stringify(Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1))));
}

export function termsOfRoom({ game, edition, options }: Room): Terms {
  const parsed = JSON.parse(options) as object;
  return { game, edition, options: parsed, optionsHash: digestOfOptions(parsed) };
}

function hasOptionsOf({ optionsHash, options }: Terms, cursor: ReplayCursor): boolean {
  const digest = optionsHash && digestOfOptions(cursor.options);
  if (digest === optionsHash) return true;
  const parsed = options && cursor.game.parseOptions(options);
  return !!parsed?.ok && digestOfOptions(parsed.value) === digest;
}

function checkTerms({ game, edition, seed, moves, elapsed }: Recording, terms: Terms): void {
  if (terms.game && game !== terms.game) throw refuse('wrong-game', `This play is of ${terms.game}.`);
  // A cached page plays the edition that it has, so any with the same words will do. The engine is looked for later.
  if (terms.edition && languageOfEdition(edition) !== languageOfEdition(terms.edition))
    throw refuse('wrong-edition', `This play is of edition ${terms.edition}.`);
  if (terms.seed && seed !== terms.seed)
    throw refuse('wrong-seed', 'The recording has another seed than the one that was dealt.');
  if (moves.length > MOST_MOVES)
    throw refuse('too-many-moves', `A result may have at most ${MOST_MOVES} moves.`);
  if (elapsed > (terms.age ?? Infinity) + CLOCK_SLACK)
    throw refuse('too-fast', 'The recording has more game time than has passed since it was dealt.');
}

async function playToEnd(cursor: ReplayCursor, giveWay: () => Promise<void>): Promise<void> {
  for (;;) {
    await giveWay();
    const played = cursor.seek(Infinity, MOVES_A_LOOK);
    if (!played.ok) throw refuse(played.reason, played.message);
    if (cursor.isAtEnd) return;
  }
}

/** Proves that a recording is a legal game on these terms, as far as it goes. */
export async function replayOn(input: unknown, terms: Terms): Promise<Replayed> {
  const giveWay = inSlices();
  const parsed = parseRecording(input);
  if (!parsed.ok) throw refuse(parsed.reason, parsed.message);
  const { game: id, edition } = parsed.value;
  checkTerms(parsed.value, terms);
  const game = await engineOf(id, edition);
  if (!game)
    throw refuse(GAMES.has(id) ? 'wrong-edition' : 'wrong-game', 'This server cannot play that recording.');

  await giveWay();
  const opened = ReplayCursor.open(game, parsed.value);
  if (!opened.ok || !hasOptionsOf(terms, opened.value))
    throw refuse('wrong-options', 'The recording has other options than the ones that it may have.');
  const cursor = opened.value;
  await playToEnd(cursor, giveWay);

  const { options, state, outcome } = cursor;
  return {
    recording: { ...parsed.value, options },
    mode: game.mode(options),
    score: outcome?.score,
    findMissed: () => [...new Set(GAMES.get(id)?.missed?.(game, state))],
    packWords() {
      const marks = GAMES.get(id)?.mark?.(state) ?? new Map();
      const list = listOf(id, options).map(({ word }) => word);
      return { words: marks.size, marks: packMarks(marks, list) };
    },
  };
}

/** The same for a game that must be over. */
export async function verify(input: unknown, terms: Terms): Promise<Replayed & { readonly score: number }> {
  const { score, ...replayed } = await replayOn(input, terms);
  if (score === undefined) throw refuse('unfinished', 'The recorded game is not over.');
  return { ...replayed, score };
}
