import type { Recording } from '@orbit-arcade/game-kit';
import type { Lifecycle } from './lifecycle.js';

/** Makes a recording the saved game. It is opened as a replay first, which checks it and lets a later call win. */
export async function restore(lifecycle: Lifecycle, recording: Recording): Promise<void> {
  await lifecycle.watch(recording);
  const { state, setUp } = lifecycle;
  if (state.phase !== 'watching' || state.source !== recording) return;
  setUp?.save.put(recording);
  await lifecycle.watch(null);
}
