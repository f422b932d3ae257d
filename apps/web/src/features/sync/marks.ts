import { today } from '../../lib/today.js';
import { readDaily, type Daily } from '../../services/storage/dailies.js';
import { readMarks, type SyncMark } from '../../services/storage/unsynced.js';

/** Today's puzzle that has only been begun is not sent, so that it can still be played on another device. */
export function isReadyToSend({ date, result }: Daily): boolean {
  return result !== 'started' || date < today.value;
}

export function marksToSend(): SyncMark[] {
  return readMarks().filter(({ name }) => {
    const [kind, series = '', date = ''] = name.split('/');
    const daily = kind === 'daily' ? readDaily(series, date) : undefined;
    return !daily || isReadyToSend(daily);
  });
}
