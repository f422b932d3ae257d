import { parseRecording } from '@orbit-arcade/game-kit';
import { messageOf } from '../../lib/errors.js';
import { allClasses } from '../../services/storage/classes.js';
import { allDailies } from '../../services/storage/dailies.js';
import { allLists } from '../../services/storage/lists.js';
import { localStore } from '../../services/storage/local-store.js';
import { findRecordings, readAllGames } from '../../services/storage/played-games.js';
import { allTitles } from '../../services/storage/titles.js';
import { isKey, isPrivate, readRecords } from './exported-records.js';
import { readSettings } from './exported-settings.js';
import { yourDataText } from './messages/index.js';

export const APP = 'orbit-arcade';
export const FORMAT = 1;

/** The export file. `historyError` says why the history is missing from it, if it is. */
export async function exportProgress({ withKeys = true } = {}): Promise<{
  text: string;
  holdsKeys: boolean;
  historyError: string;
}> {
  const { results } = await readAllGames();
  const { recordings, error } = await findRecordings();
  const bests = localStore.bests().sort((a, b) => (a.game + a.mode < b.game + b.mode ? -1 : 1));
  const games = results.map((result) => {
    const recording = parseRecording(recordings.get(result.id));
    return recording.ok ? { ...result, recording: recording.value } : result;
  });
  const [titles, lists, settings] = [allTitles(), allLists(), readSettings()];
  const rooms = withKeys ? allClasses() : [];
  const records = readRecords((name) => withKeys || !isPrivate(name));
  const holdsKeys = rooms.length > 0 || records.some(({ name }) => isKey(name));
  return {
    text: JSON.stringify({
      app: APP,
      format: FORMAT,
      ...(holdsKeys && { notice: yourDataText.holdsKeys }),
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
    historyError: error ? messageOf(error) : '',
  };
}
