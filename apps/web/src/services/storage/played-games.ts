// The history and the in-tray as one. A game that cannot be filed, for lack of space, is still the player's game.
import type { Recording } from '@orbit-arcade/game-kit';
import { findListing } from '../../games/index.js';
import { loadEngine } from '../../games/listing/listing.js';
import { messageOf } from '../../lib/errors.js';
import {
  addToHistory,
  readHistory,
  readRecordings,
  type Entry,
  type History,
  type Result,
} from './history.js';
import { readInTray, takeFromTray } from './pending-games.js';

/** The games in the in-tray. One of a game or an edition that this version lacks is left for one that has it. */
async function unfiledEntries(): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { id, score, at, kind, recording } of readInTray()) {
    const listing = findListing(recording.game);
    const engine = listing && (await loadEngine(listing, recording.edition));
    if (engine)
      entries.push({ id, game: engine.id, mode: engine.mode(recording.options), score, at, kind, recording });
  }
  return entries;
}

/** Files whatever is waiting, and says whether old recordings had to go. */
export async function fileInTray(): Promise<boolean> {
  const entries = await unfiledEntries();
  if (entries.length === 0) return false;
  const { isShortOfSpace } = await addToHistory(entries);
  for (const { id } of entries) takeFromTray(id);
  return isShortOfSpace;
}

/** Every game that can be read, oldest first. `problems` says why any could not be filed or read. */
export async function readAllGames(): Promise<History & { problems: string[] }> {
  const problems = new Set<string>();
  const note = (error: unknown): undefined => void problems.add(messageOf(error));
  await fileInTray().catch(note);
  const {
    results = [],
    withReplay = new Set<string>(),
    setAside = 0,
  } = (await readHistory().catch(note)) ?? {};

  const filed = new Set(results.map(({ id }) => id));
  for (const { recording, ...result } of (await unfiledEntries().catch(note)) ?? []) {
    if (!filed.has(result.id)) results.push(result);
    if (recording) withReplay.add(result.id);
  }
  return { results: results.sort((a, b) => a.at - b.at), withReplay, setAside, problems: [...problems] };
}

/** Those that are on this device, by their ids. */
export async function findRecordings(ids: readonly string[]): Promise<Map<string, Recording>> {
  const filed = await readRecordings(ids).catch(() => []);
  return new Map([...filed, ...readInTray().map(({ id, recording }) => [id, recording] as const)]);
}

/** The earliest game with this seed, among those whose results fit. */
export async function findFirstGame(
  seed: string,
  fits: (result: Result) => boolean,
): Promise<Entry | undefined> {
  const results = (await readAllGames()).results.filter(fits);
  const recordings = await findRecordings(results.map(({ id }) => id));
  const first = results.find(({ id }) => recordings.get(id)?.seed === seed);
  return first && { ...first, recording: recordings.get(first.id) };
}
