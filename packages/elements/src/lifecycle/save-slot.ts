import type { Recording } from '@orbit-arcade/game-kit';
import type { LocalStore } from '../storage/local-store.js';
import type { Ended, UnderWay } from './state.js';

/** What is kept beside a save's recording. Any of it may be missing. */
interface Notes {
  /** Counts the writes, so that each one differs from the last and a page can tell that another has written. */
  readonly revision?: number;
  readonly isPractice?: boolean;
  readonly layout?: unknown;
  readonly isNewBest?: boolean;
  /** When the game ended, in milliseconds since 1970. */
  readonly endedAt?: number;
}

export interface Save {
  /** It has not been checked. */
  readonly recording: Readonly<Record<string, unknown>>;
  readonly notes: Notes;
}

/** Every daily and every link has a save of its own, so only this many of a game's endings are kept. */
export const MOST_ENDINGS = 20;

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}

/** The place of one saved game. It remembers what it last saw there, to notice when another page has written. */
export class SaveSlot {
  readonly #store: LocalStore;
  /** What the names of all this game's saves begin with. */
  readonly #family: string;
  #name: string;
  #seen: Save | undefined;

  constructor(store: LocalStore, game: string, place: string) {
    this.#store = store;
    this.#family = `save/${game}/`;
    this.#name = this.#family + place;
  }

  /** Whether the save has changed since this slot last read or wrote it. */
  get isOvertaken(): boolean {
    return JSON.stringify(this.#peek()) !== JSON.stringify(this.#seen);
  }

  read(): Save | undefined {
    this.#seen = this.#peek();
    return this.#seen;
  }

  write(game: UnderWay | Ended): void {
    const { recording } = game.play;
    const notes: Notes = {
      revision: (this.#seen?.notes.revision ?? 0) + 1,
      isPractice: game.purpose === 'practice',
      layout: game.layout,
      ...(game.phase === 'ended' && { isNewBest: game.isNewBest, endedAt: Date.now() }),
    };
    const isStored = this.#store.write(this.#name, recording, notes);
    if (game.phase === 'ended' && !isStored) {
      // With storage full, the unfinished game would stay there to be ended again. Removing needs no room.
      this.#store.write(this.#name, undefined);
      this.#store.write(this.#name, recording, notes);
    }
    if (game.phase === 'ended') this.#dropOldEndings();
    this.#seen = { recording: { ...recording }, notes };
  }

  /** Stores a game that was played elsewhere, for the next `read`. */
  put(recording: Recording): void {
    this.#store.write(this.#name, recording);
  }

  clear(): void {
    this.#store.write(this.#name, undefined);
    this.#seen = undefined;
  }

  /** Moves a save that cannot be replayed to where nothing overwrites it. */
  setAside(): void {
    this.#store.setAside(this.#name);
    this.read();
  }

  /** Leaves the save to the newer version that made it, and uses the place beside it from now on. */
  moveBeside(): void {
    this.#name += '/older';
  }

  #peek(): Save | undefined {
    const recording = this.#store.read(this.#name, isObject);
    return recording && { recording, notes: this.#notesOn(this.#name) };
  }

  #notesOn(name: string): Notes {
    const notes = this.#store.notesOn(name);
    return isObject(notes) ? notes : {};
  }

  #dropOldEndings(): void {
    const others = this.#store.names(this.#family).filter((name) => name !== this.#name);
    const endings = others.flatMap((name) => {
      const { endedAt } = this.#notesOn(name);
      return endedAt === undefined ? [] : [{ name, endedAt }];
    });
    const newestFirst = endings.sort((a, b) => b.endedAt - a.endedAt);
    for (const { name } of newestFirst.slice(MOST_ENDINGS - 1)) this.#store.write(name, undefined);
  }
}
