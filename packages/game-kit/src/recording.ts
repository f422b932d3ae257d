import { accept, isRecord, oneOf, parseFields, reject, text, type Parsed } from './parse.js';

/** A whole game: its options, its seed and its timed moves. A saved game is one too. */
export interface Recording {
  readonly format: 1;
  readonly game: string;
  readonly edition: string;
  readonly options: object;
  readonly seed: string;
  readonly moves: readonly (readonly [at: number, action: object])[];
  readonly elapsed: number;
}

const MOST_MOVES = 50_000;
export const SEED = text(1000);

function isMove(move: unknown): boolean {
  return Array.isArray(move) && move.length === 2 && Number.isSafeInteger(move[0]) && isRecord(move[1]);
}

function readMoves(input: unknown): Parsed<Recording['moves']> {
  if (Array.isArray(input) && input.length > MOST_MOVES) {
    return reject('too-many-moves', `may number at most ${MOST_MOVES}, not ${input.length}`);
  }
  return Array.isArray(input) && Array.from(input).every(isMove)
    ? accept(input as Recording['moves'])
    : reject('bad-value', 'must be a list of [time, action] pairs');
}

/** Checks a recording's shape, which tells its game and edition. Only `replay` checks its moves. */
export function parseRecording(input: unknown): Parsed<Recording> {
  if (isRecord(input) && typeof input.format === 'number' && input.format > 1) {
    return reject('newer-format', `This recording has format ${input.format}, from a newer version.`);
  }
  const parsed = parseFields<Recording>(input, {
    format: oneOf([1]),
    game: text(100),
    edition: text(100),
    options: {
      read: (options) => (isRecord(options) ? accept(options) : reject('bad-value', 'must be an object')),
    },
    seed: SEED,
    moves: { read: readMoves },
    elapsed: oneOf([], [0, Number.MAX_SAFE_INTEGER]),
  });
  if (parsed.ok || parsed.reason === 'too-many-moves') return parsed;
  return reject('bad-recording', `This is not a recording: ${parsed.message}`);
}
