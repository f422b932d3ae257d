// A room keeps its list as it is now, and what each correction replaced. So every earlier version can be had again.
import type { ListedWord } from '@orbit-arcade/game-kit';

/** The columns of a room that hold its list. */
interface Room {
  readonly options: string;
  readonly corrections: string;
}

/** The entry that stood at a place in the list. */
export interface Correction {
  readonly place: number;
  readonly was: ListedWord;
}

/** Oldest first. Their number is the room's version. */
export function correctionsOf({ corrections }: Pick<Room, 'corrections'>): Correction[] {
  return JSON.parse(corrections) as Correction[];
}

/** A room's options as they were after `version` corrections, or else as they are. */
export function optionsOf(room: Room, version = Infinity): Record<string, unknown> {
  const options = JSON.parse(room.options) as { words: ListedWord[] };
  for (const { place, was } of correctionsOf(room).slice(version).reverse()) options.words[place] = was;
  return options;
}
