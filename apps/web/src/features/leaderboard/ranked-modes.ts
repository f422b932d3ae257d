import { isRanked, loadEngineIn, type Listing } from '../../games/contract/listing.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';

export interface RankedMode {
  readonly mode: string;
  /** The choice for each of the player's options. */
  readonly choices: Readonly<Record<string, unknown>>;
}

/** Every ranked mode that a game's settings offer, in the player's language of words. */
export async function rankedModes(listing: Listing): Promise<RankedMode[]> {
  const engine = await loadEngineIn(listing, wordsLanguage);
  let combinations: RankedMode['choices'][] = [{}];
  for (const [name, { kind, choices }] of Object.entries(listing.options)) {
    if (kind === 'value' && choices)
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

/** The mode whose name shares the most parts with another's. Among equals it is the first. */
export function nearest(modes: readonly RankedMode[], wanted: string): string {
  const parts = wanted.split('-');
  const likeness = ({ mode }: RankedMode): number =>
    mode.split('-').filter((part) => parts.includes(part)).length;
  return (
    (modes.find(({ mode }) => mode === wanted) ?? modes.toSorted((a, b) => likeness(b) - likeness(a))[0])
      ?.mode ?? ''
  );
}

/** The mode of someone who has changed no setting. */
export async function defaultMode(listing: Listing): Promise<string> {
  const engine = await loadEngineIn(listing, wordsLanguage);
  const parsed = engine.parseOptions({});
  return parsed.ok ? engine.mode(parsed.value) : '';
}
