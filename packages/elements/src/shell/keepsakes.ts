import { parseRecording, Play, type Game } from '@orbit-arcade/game-kit';
import { Shelf, type ShelfTrouble } from '../storage/shelf.js';

export type Preference = 'sound' | 'plainFont' | 'oneTap' | 'steadyHands' | 'seenHelp';

/** Which element uses each save, so that identical games on one page do not share one. */
const claims = new Map<string, WeakRef<Element>>();

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}

function isBoolean(data: unknown): data is boolean {
  return typeof data === 'boolean';
}

/** What one element keeps: its saved game, the player's choices and preferences, and the bests. */
export class Keepsakes {
  readonly shelf: Shelf;
  /** Preferences belong to the player, so every game on a site shares them. */
  readonly #preferences: Shelf;
  readonly #onTrouble: (trouble: ShelfTrouble) => void;
  readonly #key: string | null;
  #save = '';

  constructor(key: string | null, onTrouble: (trouble: ShelfTrouble) => void) {
    this.shelf = new Shelf(key, onTrouble);
    this.#preferences = key ? new Shelf('', onTrouble) : this.shelf;
    this.#onTrouble = onTrouble;
    this.#key = key;
  }

  preference(name: Preference): boolean | undefined {
    return this.#preferences.read(`preference/${name}`, isBoolean);
  }

  prefer(name: Preference, value: boolean): void {
    this.#preferences.write(`preference/${name}`, value);
  }

  choices(game: Game, setUp: string): Record<string, unknown> {
    return (
      this.shelf.read(
        `choices/${game.id}/${setUp}`,
        (data): data is Record<string, unknown> => isObject(data) && game.parseOptions(data).ok,
      ) ?? {}
    );
  }

  choose(game: Game, setUp: string, choice: object): void {
    this.shelf.write(`choices/${game.id}/${setUp}`, { ...this.choices(game, setUp), ...choice });
  }

  /** Takes the first free save for this set-up. */
  claim(host: Element, setUp: string): void {
    const key = (): string => JSON.stringify([this.#key, this.#save]);
    for (let copy = 0; ; copy++) {
      this.#save = `save/${setUp}/${copy}`;
      const holder = claims.get(key())?.deref();
      if (holder === host || !holder?.isConnected) break;
    }
    claims.set(key(), new WeakRef(host));
  }

  /** Keeps an unfinished game, and forgets any other. */
  save(play: Play | undefined): void {
    this.shelf.write(this.#save, play && !play.outcome ? play.recording : undefined);
  }

  async restore(load: (edition?: string) => Promise<Game>): Promise<Play | undefined> {
    const saved = this.shelf.read(this.#save, isObject);
    if (!saved) return undefined;
    const game = await load(parseRecording(saved).ok ? String(saved.edition) : undefined).catch(
      () => undefined,
    );
    const restored = game && Play.restore(game, saved);
    if (restored?.ok) return restored.value;

    if (restored && restored.reason !== 'newer-format') this.shelf.setAside(this.#save);
    else {
      // A newer version saved this. Leave it for that version, and save beside it.
      this.#onTrouble('newer');
      this.#save += '/older';
      return this.restore(load);
    }
    return undefined;
  }
}
