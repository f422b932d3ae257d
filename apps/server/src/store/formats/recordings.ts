// How a room's recording is kept. It leaves out the options, which the room has, and is compressed, because a long
// list makes thousands of moves. The earliest are plain JSON, as public ones are.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Recording } from '@orbit-arcade/game-kit';

/** The gaps between moves are small numbers, and a few actions repeat, so each compresses best by itself. */
interface Columns extends Omit<Recording, 'options' | 'moves'> {
  readonly gaps: number[];
  /** Each different action once, as JSON. */
  readonly kinds: string[];
  /** For each move, its action's place in `kinds`. */
  readonly actions: number[];
  /** The options that it had beside its room's. */
  readonly aid?: object | undefined;
}

const PACKED = 'z1:';

export function packForRoom(
  { format, game, edition, seed, moves, elapsed }: Recording,
  aid?: object,
): string {
  const gaps = moves.map(([at], index) => at - (moves[index - 1]?.[0] ?? 0));
  const kinds = new Map<string, number>();
  const actions = moves.map(([, action]) => {
    const kind = JSON.stringify(action);
    const place = kinds.get(kind) ?? kinds.size;
    kinds.set(kind, place);
    return place;
  });
  const columns: Columns = {
    format,
    game,
    edition,
    seed,
    elapsed,
    gaps,
    kinds: [...kinds.keys()],
    actions,
    aid,
  };
  return PACKED + deflateRawSync(JSON.stringify(columns)).toString('base64');
}

/** Reads a recording in either form. `roomOptions` is its room's, as stored. */
export function unpack(stored: string, roomOptions: string | null): Recording {
  if (!stored.startsWith(PACKED)) return JSON.parse(stored) as Recording;
  const json = inflateRawSync(Buffer.from(stored.slice(PACKED.length), 'base64')).toString();
  const { format, game, edition, seed, elapsed, gaps, kinds, actions, aid } = JSON.parse(json) as Columns;
  let at = 0;
  const moves = actions.map((place, index) => {
    at += gaps[index] ?? 0;
    return [at, JSON.parse(kinds[place] ?? 'null') as object] as const;
  });
  return {
    format,
    game,
    edition,
    options: { ...(JSON.parse(roomOptions ?? '{}') as object), ...aid },
    seed,
    moves,
    elapsed,
  };
}
