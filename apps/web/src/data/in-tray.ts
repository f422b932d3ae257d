// A finished game is put on the shelf at once, and filed in the history afterwards. Filing takes a moment, and
// the player may leave first.
import { hash, parseRecording, type Recording } from '@orbit-arcade/game-kit';
import { listingOf } from '../games.js';
import { hasFields, shelf } from './shelf.js';

interface Unfiled {
  readonly recording: Recording;
  readonly score: number;
  readonly at: number;
  readonly kind: string;
}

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
  shelf.write(`in-tray/${hash(JSON.stringify(game.recording))}`, game);
}

/** Files whatever is waiting, and says whether old recordings had to go. */
export async function fileInTray(): Promise<boolean> {
  let isShortOfSpace = false;
  for (const name of shelf.names('in-tray/')) {
    const unfiled = shelf.read(name, isUnfiled);
    if (!unfiled) continue;
    const { game, edition, options } = unfiled.recording;
    const [engine, { addToHistory }] = await Promise.all([
      listingOf(game).load({ edition }),
      import('./history.js'),
    ]);
    const filed = await addToHistory([
      { ...unfiled, id: name.slice('in-tray/'.length), game, mode: engine.mode(options) },
    ]);
    isShortOfSpace ||= filed.isShortOfSpace;
    shelf.write(name, undefined);
  }
  return isShortOfSpace;
}
