import { hash, text, type Game, type LoadOptions, type Play } from '@orbit-arcade/game-kit';
import type { LitElement } from 'lit';
import type { ShelfTrouble } from '../storage/shelf.js';
import { readOption, type OptionKind, type SharedProperties } from './attributes.js';
import { Keepsakes } from './keepsakes.js';

export type GameHost = LitElement & SharedProperties;
export type Loader<Engine extends Game = Game> = (options: LoadOptions) => Engine | Promise<Engine>;

/** Why a set-up cannot be played. */
export class SetUpError extends Error {
  readonly reason: 'bad-option' | 'wrong-edition' | 'load-failed';

  constructor(reason: SetUpError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The options that the host has set. An option is a property that names its kind. */
function fixedOptions(host: GameHost): Record<string, unknown> {
  const declared = [...(host.constructor as typeof LitElement).elementProperties];
  const entries = declared.flatMap(([name, { type }]) => {
    const value = readOption(Reflect.get(host, name), type as OptionKind);
    return type && value !== undefined && name !== 'sound' && name !== 'practice' ? [[name, value]] : [];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}

/** Changes exactly when the host asks for a different game. */
export function signatureOf(host: GameHost): string {
  return JSON.stringify([fixedOptions(host), host.seed, host.edition, host.storage, host.storageKey]);
}

/** One configuration of an element: its engine, its options and what it keeps. */
export class SetUp {
  readonly signature: string;
  readonly fixed: Readonly<Record<string, unknown>>;
  readonly keepsakes: Keepsakes;
  /** The engine and the next game's options, once it is open. */
  ready: { game: Game; options: object } | undefined;
  readonly #host: GameHost;
  /** Saves and choices are kept under this, so it must stay the same from one release to the next. */
  readonly #name: string;

  constructor(host: GameHost, onTrouble: (trouble: ShelfTrouble) => void) {
    this.#host = host;
    this.signature = signatureOf(host);
    this.fixed = fixedOptions(host);
    const options = Object.entries(this.fixed).sort(([a], [b]) => (a < b ? -1 : 1));
    this.#name = hash(JSON.stringify([options, host.seed ?? null]));
    this.keepsakes = new Keepsakes(host.storage === 'none' ? null : (host.storageKey ?? ''), onTrouble);
    this.keepsakes.claim(host, `${host.localName.replace('-game', '')}/${this.#name}`);
  }

  /** Loads the engine and checks the options. Returns the saved game, if there is one. */
  async open(loader: Loader): Promise<Play | undefined> {
    const load = async (edition?: string): Promise<Game> => loader({ edition });
    const game = await load(this.#host.edition ?? undefined).catch((error: unknown) => {
      throw new SetUpError(
        error instanceof RangeError ? 'wrong-edition' : 'load-failed',
        (error as Error).message,
      );
    });
    const seed = text(1000).read(this.#host.seed ?? '');
    if (!seed.ok) throw new SetUpError('bad-option', `seed ${seed.message}.`);
    const options = this.#combine(game);
    const saved = await this.keepsakes.restore(load);
    this.ready = { game, options };
    return saved;
  }

  choose(name: string, value: unknown): void {
    if (!this.ready) return;
    this.keepsakes.choose(this.ready.game, this.#name, { [name]: value });
    this.ready.options = this.#combine(this.ready.game);
  }

  #combine(game: Game): object {
    const parsed = game.parseOptions({ ...this.keepsakes.choices(game, this.#name), ...this.fixed });
    if (!parsed.ok) throw new SetUpError('bad-option', parsed.message);
    return parsed.value;
  }
}
