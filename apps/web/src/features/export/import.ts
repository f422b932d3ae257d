// Merges an export file with what is here. The whole file is checked before anything changes.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { sentences } from '@orbit-arcade/elements/i18n';
import { ReplayCursor, type Game } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { loadEngine } from '../../games/contract/listing.js';
import { findListing } from '../../games/listings.js';
import { AppError } from '../../lib/errors.js';
import { currentPlayer, type Player } from '../../services/api/player.js';
import { CarriedDaily, CarriedGame, isShallow, Name, Score } from '../../services/storage/carried-games.js';
import { mergeClass } from '../../services/storage/classes.js';
import { mergeDaily } from '../../services/storage/dailies.js';
import { addToHistory, type Entry } from '../../services/storage/history.js';
import { mergeList, SavedList } from '../../services/storage/lists.js';
import { hasPlayed, isAllStored, localStore } from '../../services/storage/local-store.js';
import { LONGEST_TITLE, saveTitle } from '../../services/storage/titles.js';
import { EVERYTHING, markUnsynced } from '../../services/storage/unsynced.js';
import { APP, FORMAT } from './export.js';
import { CarriedRecord, mergeRecord } from './exported-records.js';
import { saveSettings, Settings } from './exported-settings.js';
import { yourDataText } from './messages/index.js';

/** Hears how far a stage of an import has come, from 0 to 1. */
export type OnProgress = (stage: 'reading' | 'checking' | 'saving', share: number) => void;

const MOST_BYTES = 100_000_000;
/** Games are checked for this many milliseconds at a time, so that the page can draw and answer in between. */
const SLICE_TIME = 25;

const Backup = v.object({
  format: v.literal(FORMAT),
  bests: v.array(v.object({ game: Name, mode: Name, score: Score })),
  dailies: v.array(CarriedDaily),
  games: v.array(v.unknown()),
  titles: v.optional(
    v.array(v.object({ game: Name, mode: Name, title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)) })),
    [],
  ),
  lists: v.optional(v.array(SavedList), []),
  rooms: v.optional(
    v.array(
      v.object({
        id: Name,
        key: Name,
        title: v.string(),
        at: v.optional(Score),
        isAssistant: v.optional(v.boolean()),
      }),
    ),
    [],
  ),
  records: v.optional(
    v.array(
      v.pipe(
        CarriedRecord,
        v.check((record) => isShallow(record)),
      ),
    ),
    [],
  ),
  settings: v.optional(Settings, {}),
});
function refuse(why: string): AppError {
  return new AppError(yourDataText.refused({ why }));
}

/** `within` is the path of the input in the file. */
function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  within?: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = [within, v.getDotPath(parsed.issues[0])].filter(Boolean).join('.');
  throw refuse(path ? yourDataText.damagedAt({ place: path }) : yourDataText.damagedAtStart);
}

/** An editor may have saved the file again. UTF-16 says so in its first bytes, and any other change would spoil words. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refuse(yourDataText.notUnicode);
  }
}

async function readBackup(file: Blob): Promise<v.InferOutput<typeof Backup>> {
  if (file.size > MOST_BYTES) throw refuse(yourDataText.tooLarge);
  const json = decode(new Uint8Array(await file.arrayBuffer())).trim();
  if (!json.includes(`"${APP}"`)) throw refuse(yourDataText.notAnExport);

  let data;
  try {
    data = JSON.parse(json) as { format?: unknown };
  } catch {
    throw refuse(yourDataText.cutOff);
  }
  if (typeof data.format === 'number' && data.format > FORMAT) throw refuse(yourDataText.newer);
  return check(Backup, data);
}

function playsTo(engine: Game, { recording, mode, score }: Entry): boolean {
  const played = ReplayCursor.openAtEnd(engine, recording);
  return played.ok && played.value.outcome?.score === score && engine.mode(played.value.options) === mode;
}

/** Plays each game again. One of a game or an edition that only a newer version has is taken as it is. */
async function checkGames(games: readonly unknown[], onProgress: OnProgress): Promise<Entry[]> {
  const engines = new Map<string, Game | undefined>();
  async function engineFor(game: string, edition: string): Promise<Game | undefined> {
    const name = `${game} ${edition}`;
    const listing = findListing(game);
    if (listing && !engines.has(name)) engines.set(name, await loadEngine(listing, edition));
    return engines.get(name);
  }

  const entries: Entry[] = [];
  let sliceStart = performance.now();
  for (const [index, input] of games.entries()) {
    const entry = check(CarriedGame, input, `games.${index}`);
    const engine = entry.recording && (await engineFor(entry.game, entry.recording.edition));
    if (engine && !playsTo(engine, entry)) throw refuse(yourDataText.damagedGame({ game: index + 1 }));
    entries.push(entry);
    if (performance.now() - sliceStart < SLICE_TIME) continue;
    onProgress('checking', index / games.length);
    await new Promise((next) => setTimeout(next));
    sliceStart = performance.now();
  }
  return entries;
}

/** Says who plays here now, if the file has a player. One who is here already stays. */
function describePlayer(records: readonly CarriedRecord[]): string | undefined {
  const inFile = records.find(({ name }) => name === 'player')?.data as Player | undefined;
  const here = currentPlayer();
  if (!inFile || !here) return undefined;
  return here.key === inFile.key
    ? yourDataText.playsAs({ name: here.name })
    : yourDataText.otherPlayer({ here: here.name, inFile: inFile.name });
}

/** Imports a file, and says what came of it. */
export async function importProgress(file: Blob, onProgress: OnProgress = () => undefined): Promise<string> {
  onProgress('reading', 0);
  const { bests, dailies, games, titles, lists, rooms, records, settings } = await readBackup(file);
  const entries = await checkGames(games, onProgress);
  const isNewDevice = !hasPlayed();
  const { added, isShortOfSpace } = await addToHistory(entries, (share) => onProgress('saving', share));
  // Keys are small and cannot be made again, so they get what space there is first.
  const lostRooms = rooms.filter((room) => !mergeClass(room)).length;
  const hasSmallThings = isAllStored(() => {
    for (const record of records) mergeRecord(record);
    for (const best of bests) localStore.raiseBest(best);
    for (const daily of dailies) mergeDaily(daily);
    for (const title of titles) saveTitle(title);
  });
  markUnsynced(EVERYTHING);
  const hasNewSettings = saveSettings(isNewDevice ? settings : {});
  const lostLists = lists.filter((list) => !mergeList(list)).length;
  return sentences(
    yourDataText.imported({ added, known: entries.length - added }),
    lists.length > 0 && yourDataText.importedLists({ lists: lists.length - lostLists }),
    rooms.length > 0 && yourDataText.importedRooms({ rooms: rooms.length - lostRooms }),
    hasSmallThings && describePlayer(records),
    hasNewSettings && yourDataText.newSettings,
    lostLists > 0 && yourDataText.noSpaceForLists({ lists: lostLists }),
    lostRooms > 0 && yourDataText.noSpaceForRooms({ rooms: lostRooms }),
    !hasSmallThings && yourDataText.noSpaceForTheRest,
    isShortOfSpace && yourDataText.shortOfSpace,
  );
}
