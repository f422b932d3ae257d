// Links and stored progress, as the tests make and read them.
import { expect } from '@playwright/test';

export { friendsGame, pack } from '../../apps/web/test/device/links.js';

/** A game's "Games played" figure on the progress page. */
export const played = (page, title) => page.getByRole('region', { name: title }).locator('.counter').first();

/** Waits until the history holds this many recordings. */
export function kept(page, count) {
  const stored = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      if ((await indexedDB.databases()).length === 0) return 0;
      const database = await result(indexedDB.open('orbit-arcade'));
      const recordings = await result(database.transaction('recordings').objectStore('recordings').count());
      database.close();
      return recordings;
    });
  return expect.poll(stored).toBe(count);
}
