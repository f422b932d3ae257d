import { parseRecording, type Recording } from '@orbit-arcade/game-kit';
import { allDailies } from '../../services/storage/dailies.js';
import { readRecordings } from '../../services/storage/history.js';
import { allLists } from '../../services/storage/lists.js';
import { shelf } from '../../services/storage/local-store.js';
import { readInTray } from '../../services/storage/pending-games.js';
import { readAllGames } from '../../services/storage/played-games.js';
import { allRooms } from '../../services/storage/rooms.js';
import { allTitles } from '../../services/storage/titles.js';
import { text } from '../../texts/index.js';
import { isKey, isPrivate, readRecords } from './exported-records.js';
import { readSettings } from './exported-settings.js';

export const APP = 'orbit-arcade';
export const FORMAT = 1;

/** The export file. `problem` says why the history is missing from it, if it is. */
export async function exportProgress({ withKeys = true } = {}): Promise<{
  text: string;
  holdsKeys: boolean;
  problem: string;
}> {
  const { results, problems } = await readAllGames();
  const filed = await readRecordings().catch(() => undefined);
  const recordings = new Map<string, Recording>(filed);
  for (const { id, recording } of readInTray()) recordings.set(id, recording);

  const bests = shelf.bests().sort((a, b) => (a.game + a.mode < b.game + b.mode ? -1 : 1));
  const games = results.map((result) => {
    const recording = parseRecording(recordings.get(result.id));
    return recording.ok ? { ...result, recording: recording.value } : result;
  });
  const [titles, lists, settings] = [allTitles(), allLists(), readSettings()];
  const rooms = withKeys ? allRooms() : [];
  const records = readRecords((name) => withKeys || !isPrivate(name));
  const holdsKeys = rooms.length > 0 || records.some(({ name }) => isKey(name));
  return {
    text: JSON.stringify({
      app: APP,
      format: FORMAT,
      ...(holdsKeys && { notice: text.yourData.holdsKeys }),
      bests,
      dailies: allDailies(),
      games,
      ...(titles.length > 0 && { titles }),
      ...(lists.length > 0 && { lists }),
      ...(rooms.length > 0 && { rooms }),
      ...(records.length > 0 && { records }),
      ...(Object.keys(settings).length > 0 && { settings }),
    }),
    holdsKeys,
    problem: filed ? '' : problems.join(' '),
  };
}
