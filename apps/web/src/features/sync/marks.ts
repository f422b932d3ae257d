import { readDaily, type Daily } from '../../services/storage/dailies.js';
import { readMarks, type SyncMark } from '../../services/storage/unsynced.js';

/** The last place where a day ends is this far behind UTC. */
const LAST_MIDNIGHT = 12 * 3_600_000;

/** A puzzle that has only been begun is not sent until its day has ended everywhere, so that it can still be played on another device. */
export function isReadyToSend({ date, result }: Daily): boolean {
  return result !== 'started' || date < new Date(Date.now() - LAST_MIDNIGHT).toISOString().slice(0, 10);
}

export function marksToSend(): SyncMark[] {
  return readMarks().filter(({ name }) => {
    const [kind, series = '', date = ''] = name.split('/');
    const daily = kind === 'daily' ? readDaily(series, date) : undefined;
    return !daily || isReadyToSend(daily);
  });
}
