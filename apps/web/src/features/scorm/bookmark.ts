// A pupil's place, as a platform keeps it: a format number, a dot, a fingerprint of the game, a dot, and JSON that is
// zlib-compressed and base64-encoded. It is made as a page closes, so nothing here may wait.
import { hash, type Game, type Recording } from '@orbit-arcade/game-kit';
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import type { GameEngine } from '../../games/contract/engine.js';
import { recordingOf, type MoveLog } from './move-log.js';

/** One under SCORM 1.2's limit for `cmi.suspend_data`, since a place's stand-in is one longer. */
const LONGEST_BOOKMARK = 4095;
const FORMAT = 1;

export interface GradedGame extends Omit<GameEngine, 'load'> {
  readonly game: Game;
  /** The options that the teacher has fixed. */
  readonly options: object;
}

interface Bookmark extends MoveLog {
  readonly seed: string;
  /** The options that were left to the pupil. */
  readonly chosen: object;
}

function prefixOf({ game, options }: GradedGame): string {
  return `${FORMAT}.${hash(JSON.stringify([game.id, game.edition, options]))}.`;
}

/** Where a game stands, or `undefined` if even its shortest form is too long. */
export function encodeBookmark(
  graded: GradedGame,
  { seed, options }: Recording,
  { state, steps: all, timeLeft }: MoveLog & { readonly state: unknown },
): string | undefined {
  const chosen = Object.fromEntries(Object.entries(options).filter(([name]) => !(name in graded.options)));
  for (const steps of graded.abridging?.abridge(state, all) ?? [all]) {
    const bookmark: Bookmark = { seed, chosen, steps, timeLeft };
    const text = prefixOf(graded) + btoa(strFromU8(zlibSync(strToU8(JSON.stringify(bookmark))), true));
    if (text.length <= LONGEST_BOOKMARK) return text;
  }
  return undefined;
}

/** The game that a place is in. It throws if that is from another package, or is damaged. */
export function decodeBookmark(graded: GradedGame, text: string): Recording {
  const prefix = prefixOf(graded);
  if (!text.startsWith(prefix)) throw new Error('This place is from another package.');
  const bookmark = JSON.parse(
    strFromU8(unzlibSync(strToU8(atob(text.slice(prefix.length)), true))),
  ) as Bookmark;
  const start = { options: { ...bookmark.chosen, ...graded.options }, seed: bookmark.seed };
  return recordingOf(graded.game, start, bookmark, graded.abridging);
}
