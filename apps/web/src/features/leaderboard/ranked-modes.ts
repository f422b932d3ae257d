import type { Game } from '@orbit-arcade/game-kit';
import { isRanked, type Listing } from '../../games/contract/listing.js';

export interface RankedMode {
  readonly mode: string;
  /** The choice for each of the player's options. */
  readonly choices: Readonly<Record<string, unknown>>;
}

/** Every ranked mode that a game's settings offer. */
export function rankedModes(listing: Listing, engine: Game): RankedMode[] {
  let combinations: RankedMode['choices'][] = [{}];
  for (const [name, { kind, choices = [] }] of Object.entries(listing.options)) {
    if (kind === 'value')
      combinations = combinations.flatMap((chosen) => choices.map((value) => ({ ...chosen, [name]: value })));
  }
  const ranked = combinations.flatMap((choices) => {
    const parsed = engine.parseOptions(choices);
    const mode = parsed.ok && engine.mode(parsed.value);
    return mode && isRanked(listing, mode) ? { mode, choices } : [];
  });
  // An option that does not apply gives the same mode again.
  return ranked.filter(({ mode }, place) => ranked.findIndex((other) => other.mode === mode) === place);
}

/** The mode that differs least from some options. Among equals it is the first. */
export function nearest(modes: readonly RankedMode[], options: object): RankedMode | undefined {
  const differences = ({ choices }: RankedMode): number =>
    Object.entries(choices).filter(([name, value]) => name in options && Reflect.get(options, name) !== value)
      .length;
  return modes.toSorted((a, b) => differences(a) - differences(b))[0];
}
