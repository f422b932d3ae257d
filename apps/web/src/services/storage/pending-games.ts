// A finished game is put on the shelf at once, and filed in the history afterwards. Filing takes a moment, and
// the player may leave first.
import { hash, parseRecording, type Recording } from '@orbit-arcade/game-kit';
import { hasFields, shelf } from './local-store.js';

interface Unfiled {
  readonly recording: Recording;
  readonly score: number;
  readonly at: number;
  readonly kind: string;
}

export const IN_TRAY = 'in-tray/';

const hasUnfiledFields = hasFields<Unfiled>({
  recording: 'object',
  score: 'number',
  at: 'number',
  kind: 'string',
});

function isUnfiled(data: unknown): data is Unfiled {
  return hasUnfiledFields(data) && parseRecording(data.recording).ok;
}

export function putInTray(game: Unfiled): void {
  shelf.write(IN_TRAY + hash(JSON.stringify(game.recording)), game);
}

/** The games that are waiting, each with the id that it will have in the history. */
export function readInTray(): (Unfiled & { readonly id: string })[] {
  return shelf.names(IN_TRAY).flatMap((name) => {
    const unfiled = shelf.read(name, isUnfiled);
    return unfiled ? { ...unfiled, id: name.slice(IN_TRAY.length) } : [];
  });
}

export function takeFromTray(id: string): void {
  shelf.write(IN_TRAY + id, undefined);
}
