import { parseRecording, ReplayCursor, type Parsed, type Recording } from '@orbit-arcade/game-kit';
import type { Happening, Loader } from './life.js';

/** A step forward of up to this many milliseconds is playing on. Any other is a jump. */
const LONGEST_STRIDE = 1000;

function valueOf<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new TypeError(parsed.message);
  return parsed.value;
}

/** A cursor at the start of a recording. Every move has been checked, so no later seek can fail. */
export async function openReplay(recording: Recording, load: Loader): Promise<ReplayCursor> {
  const { edition } = valueOf(parseRecording(recording));
  const cursor = valueOf(ReplayCursor.openAtEnd(await load(edition), recording));
  cursor.seek(0);
  return cursor;
}

/** Moves a cursor. What happened on the way is worth showing after a short step, and not after a jump. */
export function seek(cursor: ReplayCursor, at: number): Happening {
  const from = cursor.elapsed;
  const events = valueOf(cursor.seek(at));
  const stride = cursor.elapsed - from;
  return stride >= 0 && stride <= LONGEST_STRIDE
    ? { type: 'stepped', step: { events } }
    : { type: 'replaced' };
}
