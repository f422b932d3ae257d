import { hasFields, shelf } from '../storage/local-store.js';
import { ApiError, call, findScoreboard } from './client.js';

/** The scoreboard's settings, as far as they concern players and teachers. */
export interface About {
  readonly roomsOnly: boolean;
  readonly roomsNeedPassword: boolean;
  /** How many days a room lasts, or `null` if it is kept until it is deleted. */
  readonly roomDays: number | null;
}

const DEFAULTS: About = { roomsOnly: false, roomsNeedPassword: false, roomDays: null };
const isAbout = hasFields<About>({ roomsOnly: 'boolean', roomsNeedPassword: 'boolean' });

/** What the scoreboard says now, or `null` if this site has none. Rejects if it cannot be asked. */
export async function askAbout(): Promise<About | null> {
  if ((await findScoreboard()) === null) return null;
  const about = await call<About>('GET', 'about').catch((error: unknown) => {
    // A server of version 1.0 has none of these settings.
    if (error instanceof ApiError && error.status === 404) return DEFAULTS;
    throw error;
  });
  shelf.write('about', JSON.stringify(about) === JSON.stringify(DEFAULTS) ? undefined : about);
  return about;
}

/** What the scoreboard last said, for a page that cannot wait or cannot ask. */
export function lastAbout(): About {
  return shelf.read('about', isAbout) ?? DEFAULTS;
}

/** The settings of this site's scoreboard, fresh if it answers, or `null` if there is none. */
export async function readAbout(): Promise<About | null> {
  return (await findScoreboard()) ? askAbout().catch(lastAbout) : null;
}
