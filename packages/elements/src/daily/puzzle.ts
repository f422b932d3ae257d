import { dailyNumber, dailySeed, languageOfEdition, withImplied } from '@orbit-arcade/game-kit';
import { fixedOptions, type AnyOptionTable, type GameHost } from '../input/attributes.js';
import type { Dailies } from './dailies.js';
import { idOf, type SetPuzzle } from '../lifecycle/set-up.js';

/** One date's puzzle, as it was loaded for a host. */
export interface Day {
  readonly date: string;
  /** The host's `edition`, which chose the language. */
  readonly askedFor: string | undefined;
  readonly number: number;
  readonly seed: string;
  readonly edition: string | undefined;
  /** A game with no calendar has none. */
  readonly options?: object;
}

export async function loadDay(host: GameHost, dailies: Dailies, date: string): Promise<Day> {
  const askedFor = host.edition;
  const daily = await dailies.loadDaily?.(date, { language: languageOfEdition(askedFor ?? undefined) });
  const seedAlone = {
    number: dailyNumber(date),
    seed: dailySeed(idOf(host), date),
    edition: askedFor ?? undefined,
  };
  return { ...(daily ?? seedAlone), date, askedFor };
}

/** Everyone plays the same puzzle, so only personal options are left to the player. With a calendar, the host too can set only those. */
export function puzzleOf(host: GameHost, table: AnyOptionTable, { seed, edition, options }: Day): SetPuzzle {
  const hosts = fixedOptions(host, table);
  if (options) {
    const personal = Object.entries(hosts).filter(([name]) => table[name]?.isPersonal);
    return { seed, edition, fixed: { ...withImplied(table, options), ...Object.fromEntries(personal) } };
  }
  const defaults = Object.entries(table).flatMap(([name, { fallback, isPersonal }]) =>
    fallback === undefined || isPersonal ? [] : [[name, fallback] as const],
  );
  return { seed, edition, fixed: { ...withImplied(table, Object.fromEntries(defaults)), ...hosts } };
}
