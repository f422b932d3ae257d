// The history and the pending games as one. A game that cannot be filed, for lack of space, is still the player's game.
import type { Recording } from '@orbit-arcade/game-kit';
import { loadEngine } from '../../games/contract/listing.js';
import { findListing } from '../../games/listings.js';
import { messageOf } from '../../lib/errors.js';
import {
  addToHistory,
  readHistory,
  readRecordings,
  type Entry,
  type History,
  type Result,
} from './history.js';
import { readPendingGames, removePendingGame } from './pending-games.js';

/** The pending games. One of a game or an edition that this version lacks is left for one that has it. */
async function pendingEntries(): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const pending of readPendingGames()) {
    const { recording } = pending;
    const listing = findListing(recording.game);
    const engine = listing && (await loadEngine(listing, recording.edition));
    if (engine) entries.push({ ...pending, game: engine.id, mode: engine.mode(recording.options) });
  }
  return entries;
}

/** Files whatever is waiting, and says whether old recordings had to go. */
export async function movePendingToHistory(): Promise<boolean> {
  const entries = await pendingEntries();
  if (entries.length === 0) return false;
  const { isShortOfSpace } = await addToHistory(entries);
  for (const { id } of entries) removePendingGame(id);
  return isShortOfSpace;
}

/** Every game that can be read, oldest first. `errors` says why any could not be filed or read. */
export async function readAllGames(): Promise<History & { errors: string[] }> {
  const errors = new Set<string>();
  const note = (error: unknown): undefined => void errors.add(messageOf(error));
  await movePendingToHistory().catch(note);
  const {
    results = [],
    withReplay = new Set<string>(),
    setAside = 0,
  } = (await readHistory().catch(note)) ?? {};

  const filed = new Set(results.map(({ id }) => id));
  for (const { recording, ...result } of (await pendingEntries().catch(note)) ?? []) {
    if (!filed.has(result.id)) results.push(result);
    if (recording) withReplay.add(result.id);
  }
  return { results: results.sort((a, b) => a.at - b.at), withReplay, setAside, errors: [...errors] };
}

/** The recordings with these ids, or else all of them. `error` is why those in the history could not be read. */
export async function findRecordings(
  ids?: readonly string[],
): Promise<{ recordings: Map<string, Recording>; error?: unknown }> {
  const pending = readPendingGames().map(({ id, recording }) => [id, recording] as const);
  try {
    return { recordings: new Map([...(await readRecordings(ids)), ...pending]) };
  } catch (error) {
    return { recordings: new Map(pending), error };
  }
}

/** The earliest game with this seed, among those whose results fit. */
export async function findFirstGame(
  seed: string,
  fits: (result: Result) => boolean,
): Promise<Entry | undefined> {
  const results = (await readAllGames()).results.filter(fits);
  const { recordings } = await findRecordings(results.map(({ id }) => id));
  const first = results.find(({ id }) => recordings.get(id)?.seed === seed);
  return first && { ...first, recording: recordings.get(first.id) };
}
