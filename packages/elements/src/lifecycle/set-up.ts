import {
  hash,
  languageOfEdition,
  Play,
  text,
  type Clock,
  type Game,
  type Option,
} from '@orbit-arcade/game-kit';
import type { LocalStore, StorageError } from '../storage/local-store.js';
import { SaveSlot } from './save-slot.js';
import type { GameError, LifecycleState, Loader } from './state.js';

/** What a host asks for. */
export interface HostRequest {
  /** What this game's saves are filed under. */
  readonly id: string;
  /** The game's table of options. */
  readonly table: Readonly<Record<string, Option>>;
  /** The options that the host has set. The player chooses the rest. */
  readonly fixed: Readonly<Record<string, unknown>>;
  readonly seed?: string | undefined;
  readonly edition?: string | undefined;
}

/** A day's puzzle, which stands in the place of the host's own seed, edition and options. */
export type SetPuzzle = Pick<HostRequest, 'seed'> & Partial<Pick<HostRequest, 'edition' | 'fixed'>>;

/** What an element's records are filed under. */
export function idOf(host: { readonly localName: string }): string {
  return host.localName.replace('-game', '');
}

export interface SetUpStorage {
  readonly store: LocalStore;
  /** Tells identical games on one page apart. */
  readonly copy: number;
  readonly onStorageError: (error: StorageError) => void;
}

/** The game that Start would begin. */
export interface NextGame {
  readonly game: Game;
  readonly options: object;
  readonly mode: string;
}

const SEED = text(1000);

/**
 * Saves and choices are kept under this name, so it must stay the same from one release to the next. A set puzzle,
 * or a game with nothing left to choose, is still the same one when its host fixes a newer option at the value that
 * it always had. Each language of words has its own.
 */
export function nameOf({ table, fixed, seed, edition }: HostRequest): string {
  const isAllFixed = Object.entries(table).every(([name, { kind }]) => kind !== 'value' || name in fixed);
  const takesAChoiceAway = (name: string): boolean =>
    seed === undefined && !isAllFixed && table[name]?.kind === 'value';
  const options = Object.entries(fixed)
    .filter(([name, value]) => takesAChoiceAway(name) || value !== table[name]?.implied)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const language = languageOfEdition(edition);
  return hash(JSON.stringify([options, seed ?? null])) + (language === 'en' ? '' : language);
}

function toGameError(error: unknown): GameError {
  const reason = error instanceof RangeError ? 'wrong-edition' : 'load-failed';
  return { reason, message: error instanceof Error ? error.message : String(error) };
}

/** One request of a host, with its engines, the player's choices and its save. */
export class SetUp {
  readonly request: HostRequest;
  readonly store: LocalStore;
  readonly save: SaveSlot;
  readonly #onStorageError: (error: StorageError) => void;
  readonly #name: string;
  /** The name of the set-up that fixes nothing. Personal choices are kept there, and follow the player to any other. */
  readonly #usualName: string;
  /** By edition. A saved game may need another than the next game does. */
  readonly #engines = new Map<string, Game | 'unknown'>();
  #next: (NextGame & { readonly choices: string }) | undefined;

  constructor(request: HostRequest, { store, copy, onStorageError }: SetUpStorage) {
    this.#name = nameOf(request);
    this.#usualName = nameOf({ ...request, fixed: {}, seed: undefined, edition: undefined });
    this.request = request;
    this.store = store;
    this.save = new SaveSlot(store, request.id, `${this.#name}/${copy}`);
    this.#onStorageError = onStorageError;
  }

  /** `undefined` until it has loaded. */
  get next(): NextGame | undefined {
    return this.#next;
  }

  /** Loads the engines that the next game and the saved one need, and checks the options. */
  async load(loader: Loader): Promise<GameError | undefined> {
    let game;
    try {
      game = await loader(this.request.edition);
      this.#engines.set(game.edition, game);
      await this.#loadSavedEdition(loader);
    } catch (error) {
      return toGameError(error);
    }
    const seed = SEED.read(this.request.seed ?? '');
    if (!seed.ok) return { reason: 'bad-option', message: `seed ${seed.message}.` };
    return this.#setNext(game, this.#readChoices(game));
  }

  /** Reads the player's choices again, and says whether they had changed. */
  rereadChoices(): boolean {
    if (!this.#next) return false;
    const choices = this.#readChoices(this.#next.game);
    if (JSON.stringify(choices) === this.#next.choices) return false;
    const error = this.#setNext(this.#next.game, choices);
    return error === undefined;
  }

  /** Throws a `TypeError`, and changes nothing, if the engine refuses an option. */
  choose(options: object): void {
    if (!this.#next) return;
    const { game } = this.#next;
    const parsed = game.parseOptions({ ...this.#readChoices(game), ...options });
    if (!parsed.ok) throw new TypeError(parsed.message);
    const here = Object.entries({ ...this.#storedChoices(game, this.#name), ...options });
    const personal = this.#personalAmong(options);
    // A personal choice is kept in one place, so that an older copy here cannot outrank it.
    this.#storeChoices(game, this.#name, Object.fromEntries(here.filter(([name]) => !(name in personal))));
    this.#storeChoices(game, this.#usualName, { ...this.#storedChoices(game, this.#usualName), ...personal });
    this.rereadChoices();
  }

  /** What the save holds now, unless the engine for that has yet to be loaded. */
  restore(clock: Clock): LifecycleState | 'needs-loading' {
    if (!this.#next) return 'needs-loading';
    const save = this.save.read();
    if (!save) return { phase: 'idle' };
    const { recording, notes } = save;
    const game =
      typeof recording.edition === 'string' ? this.#engines.get(recording.edition) : this.#next.game;
    if (!game) return 'needs-loading';
    if (game === 'unknown') return this.#restoreBesideNewer(clock);

    const restored = Play.restore(game, recording, clock);
    if (!restored.ok && restored.reason === 'newer-format') return this.#restoreBesideNewer(clock);
    if (!restored.ok) {
      this.save.setAside();
      return { phase: 'idle' };
    }

    const play = restored.value;
    const attempt = {
      play,
      purpose: notes.isPractice ? 'practice' : 'scored',
      layout: notes.layout,
    } as const;
    if (play.outcome) return { ...attempt, phase: 'ended', isNewBest: notes.isNewBest === true };
    return { ...attempt, phase: 'paused' };
  }

  #restoreBesideNewer(clock: Clock): LifecycleState | 'needs-loading' {
    this.#onStorageError('newer');
    this.save.moveBeside();
    return this.restore(clock);
  }

  async #loadSavedEdition(loader: Loader): Promise<void> {
    const edition = this.save.read()?.recording.edition;
    if (typeof edition !== 'string' || this.#engines.has(edition)) return;
    try {
      this.#engines.set(edition, await loader(edition));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#engines.set(edition, 'unknown');
    }
  }

  #personalAmong(choices: object): object {
    return Object.fromEntries(
      Object.entries(choices).filter(([name]) => this.request.table[name]?.isPersonal),
    );
  }

  #storedChoices(game: Game, setUpName: string): object {
    const areChoices = (data: unknown): data is object => data !== undefined && game.parseOptions(data).ok;
    return this.store.read(`choices/${game.id}/${setUpName}`, areChoices) ?? {};
  }

  #storeChoices(game: Game, setUpName: string, choices: object): void {
    this.store.write(
      `choices/${game.id}/${setUpName}`,
      Object.keys(choices).length > 0 ? choices : undefined,
    );
  }

  #readChoices(game: Game): object {
    const personal = this.#personalAmong(this.#storedChoices(game, this.#usualName));
    return { ...personal, ...this.#storedChoices(game, this.#name) };
  }

  #setNext(game: Game, choices: object): GameError | undefined {
    const parsed = game.parseOptions({ ...choices, ...this.request.fixed });
    if (!parsed.ok) return { reason: 'bad-option', message: parsed.message };
    const options = parsed.value;
    this.#next = { game, options, mode: game.mode(options), choices: JSON.stringify(choices) };
    return undefined;
  }
}
