import { parseRecording, ReplayCursor, type Parsed, type Recording } from '@orbit-arcade/game-kit';
import type { LifecycleEvent, LifecycleState, Loader } from './state.js';

/** A step forward of up to this many milliseconds is playing on. Any other is a jump. */
const LONGEST_STRIDE = 1000;

function valueOf<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new TypeError(parsed.message);
  return parsed.value;
}

/** A recording at a game time. Every move has been checked, so no later seek can fail. */
export async function openReplay(recording: Recording, at: number, load: Loader): Promise<LifecycleState> {
  const { edition } = valueOf(parseRecording(recording));
  const cursor = valueOf(ReplayCursor.openAtEnd(await load(edition), recording));
  cursor.seek(at);
  return { phase: 'watching', cursor, source: recording, seek: (time) => seek(cursor, time) };
}

/** Moves a cursor. What happened on the way is worth showing after a short step, and not after a jump. */
function seek(cursor: ReplayCursor, at: number): LifecycleEvent {
  const from = cursor.elapsed;
  const events = valueOf(cursor.seek(at));
  const stride = cursor.elapsed - from;
  return stride >= 0 && stride <= LONGEST_STRIDE
    ? { type: 'stepped', step: { events } }
    : { type: 'replaced' };
}
