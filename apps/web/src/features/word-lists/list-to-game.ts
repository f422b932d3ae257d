// Between a saved list and the game that it makes.
import type { WordListEntry } from '@orbit-arcade/words/list';
import { listOptionOf, type Activity, type Listing } from '../../games/contract/listing.js';
import { editionOf } from '../../games/editions.js';
import type { OwnGame } from '../../services/links/linked-games.js';
import { newList, type SavedList } from '../../services/storage/lists.js';
import { LONGEST_TITLE } from '../../services/storage/titles.js';
import { entriesOf, merge } from './rows.js';
import { pickedUnit, unitsOf } from './units.js';

type Options = OwnGame['options'];

function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined;
}

/** The options that others have taken the place of, or that would do nothing. */
export function unusedIn(listing: Listing, options: Options): string[] {
  const replaced = Object.entries(listing.options).flatMap(([name, { replaces = [], implied }]) =>
    isGiven(options[name]) && options[name] !== implied ? replaces : [],
  );
  return [...replaced, ...(listing.ignoredOptions?.(options) ?? [])];
}

export function activityOf({ activities, options: table }: Listing, options: Options): Activity | undefined {
  return activities?.find((activity) =>
    Object.entries(activity.options).every(
      ([name, value]) => (options[name] ?? table[name]?.implied) === value,
    ),
  );
}

/** A list's title, and then that of its unit, for which it makes room. */
export function titleWith(title: string, unit: string): string {
  return [title.slice(0, Math.max(0, LONGEST_TITLE - unit.length - 3)).trim(), unit.slice(0, LONGEST_TITLE)]
    .filter(Boolean)
    .join(' · ');
}

export function gameOf(listing: Listing, list: SavedList): OwnGame {
  const chosen = list.options[listing.id] ?? {};
  const listOption = listOptionOf(listing);
  const given = {
    ...activityOf(listing, chosen)?.options,
    ...chosen,
    ...(listOption && { [listOption]: entriesOf(list.rows) }),
  };
  const all = { ...listing.suggest?.(given), ...given };
  const unused = unusedIn(listing, all);
  const options = Object.entries(all).filter(([name, value]) => isGiven(value) && !unused.includes(name));
  const { wordsLanguage } = list;
  const unit = listOption && pickedUnit(unitsOf(list.rows, list.split));
  const title = unit ? titleWith(list.title, unit.title) : list.title;
  const playsItsWords =
    editionOf(listing.id, wordsLanguage) && !options.some(([name]) => name === listOption);
  return { title, options: Object.fromEntries(options), ...(playsItsWords && { wordsLanguage }) };
}

/** A new list that makes this game. */
export function savedListOf(listing: Listing, { title, options, wordsLanguage }: OwnGame): SavedList {
  const { [listOptionOf(listing) ?? '']: words = [], ...others } = options;
  const entries = (words as (string | WordListEntry)[]).map((word) =>
    typeof word === 'string' ? { word } : word,
  );
  // The game has done without whatever would be suggested, and goes on so.
  const game = { ...options, [listOptionOf(listing) ?? '']: entries };
  const unused = unusedIn(listing, game);
  const declined = Object.keys(listing.suggest?.(game) ?? {})
    .filter((name) => !unused.includes(name))
    .map((name) => [name, listing.options[name]?.implied] as const);
  return newList(listing.id, {
    title,
    ...(wordsLanguage && { wordsLanguage }),
    options: { [listing.id]: { ...Object.fromEntries(declined), ...others } },
    rows: merge([], entries, Infinity).rows,
  });
}

/** The options that choosing an activity settles. */
export function optionsOfActivities(listing: Listing): string[] {
  return listing.activities?.flatMap(({ options }) => Object.keys(options)) ?? [];
}
