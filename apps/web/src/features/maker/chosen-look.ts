import type { Look } from '../../game-host/look.js';
import { Store } from '../../lib/store.js';
import { hasFields, shelf } from '../../services/storage/local-store.js';

const RECORD = 'website-look';

/** The look that a site owner has chosen. It is their site's, so it is the same for every list. */
export const chosenLook = new Store<Look>(
  shelf.read(RECORD, hasFields<Look>({ theme: 'string' })) ?? { theme: 'dark' },
);

export function chooseLook(look: Look): void {
  shelf.write(RECORD, look);
  chosenLook.set(look);
}
