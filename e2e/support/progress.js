// Links and stored progress, as the tests make and read them.
import { deflateSync } from 'node:zlib';
import { Play } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { expect } from '@playwright/test';

export const pack = (value) => `1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;

/** A game's "Games played" figure on the progress page. */
export const played = (page, title) =>
  page.getByRole('region', { name: title }).getByRole('definition').first();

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

/** A friend's finished game of Spaceman, with this many misses in each word. */
export async function friendsGame(options, seed, misses, edition) {
  const play = new Play(await loadSpaceman({ edition }), options, seed);
  while (!play.outcome) {
    const { word } = play.state.entry;
    const wrong = [...'zqxjkvwyfb'].filter((letter) => !word.includes(letter)).slice(0, misses);
    for (const letter of [...wrong, ...new Set(word)]) play.dispatch({ type: 'guess', letter });
    play.dispatch({ type: 'next' });
  }
  return play.recording;
}
