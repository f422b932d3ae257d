// Getting from a link, or from what this device has stored, to a class.
import { AppError, canRetry } from '../../../lib/errors.js';
import { linksText } from '../../../lib/messages/index.js';
import { requestPersistentStorage } from '../../../lib/persistence.js';
import { callApi } from '../../../services/api/client.js';
import { readClass, saveClass } from '../../../services/storage/classes.js';
import { ClassClient, type ClassState } from './client/class-client.js';
import { classText } from './messages/index.js';

const clients = new Map<string, ClassClient>();

function readState(id: string, key: string): Promise<ClassState> {
  return callApi('GET /classes/{class}', { path: { class: id }, key });
}

/** A class whose key is here. One that this page has opened before shows at once, and then catches up. */
export async function openClass(id: string): Promise<ClassClient> {
  const owned = readClass(id);
  if (!owned) throw new AppError(linksText.noClassKey);
  const known = clients.get(id);
  // If this fails, so does the page's next poll, which says why.
  void known?.poll().catch(() => undefined);
  const client = known ?? new ClassClient(id, await readState(id, owned.key));
  clients.set(id, client);
  return client;
}

async function isOwnersKey(id: string, key: string): Promise<boolean> {
  try {
    return (await readState(id, key)).role === 'owner';
  } catch (error) {
    if (canRetry(error)) throw error;
    return false;
  }
}

/** Keeps the key in a link, once the scoreboard has taken it. An assistant's does not replace the teacher's own. */
export async function keepKey(id: string, key: string): Promise<void> {
  const state = await readState(id, key);
  const stored = readClass(id);
  if (state.role === 'assistant' && stored && (await isOwnersKey(id, stored.key))) return;
  saveClass({
    id,
    key,
    title: state.title || stored?.title || classText.untitled,
    at: (stored?.key === key && stored.at) || Date.now(),
    ...(state.role === 'assistant' && { isAssistant: true }),
  });
  requestPersistentStorage();
  clients.set(id, new ClassClient(id, state));
}

/** Where a room that was made alone is now, if it has been brought into a class. */
export async function classOfRoom(id: string): Promise<string | undefined> {
  const room = await callApi('GET /rooms/{id}', { path: { id } }).catch(() => undefined);
  return room?.class === id ? undefined : room?.class;
}
