import * as v from 'valibot';
import { localStore, readRecord } from '../storage/local-store.js';
import { callApi, findScoreboard, lastScoreboard } from './client.js';
import type { ApiAnswer } from './routes.js';

/** The scoreboard's settings, as far as they concern players and teachers. */
export type About = ApiAnswer<'GET /about'>;

const DEFAULTS: About = { roomsOnly: false, roomsNeedPassword: false, roomDays: null };
const StoredAbout = v.object({
  roomsOnly: v.boolean(),
  roomsNeedPassword: v.boolean(),
  roomDays: v.nullable(v.number()),
});

/** What the scoreboard says now, or `null` if this site has none. Rejects if it cannot be asked. */
export async function askAbout(): Promise<About | null> {
  if ((await findScoreboard()) === null) return null;
  const about = await callApi('GET /about', {});
  localStore.write('about', JSON.stringify(about) === JSON.stringify(DEFAULTS) ? undefined : about);
  return about;
}

/** What the scoreboard last said, for a page that cannot wait or cannot ask. */
export function lastAbout(): About {
  return readRecord('about', StoredAbout) ?? DEFAULTS;
}

/** The settings of this site's scoreboard, fresh if it answers, or `null` if there is none. */
export async function readAbout(): Promise<About | null> {
  return (await findScoreboard()) ? askAbout().catch(lastAbout) : null;
}

export function hasPublicBoards(about: About | null): boolean {
  return about?.roomsOnly === false;
}

/** The same, by what was last heard, for a page that cannot wait. */
export function lastHadBoards(): boolean {
  return !!lastScoreboard() && hasPublicBoards(lastAbout());
}
