import * as v from 'valibot';
import type { Look } from '../../game-host/look.js';
import { Store } from '../../lib/store.js';
import { localStore, readRecord } from '../../services/storage/local-store.js';

const RECORD = 'website-look';
const StoredLook = v.object({
  theme: v.picklist(['dark', 'light', 'auto']),
  language: v.optional(v.string()),
  colours: v.optional(v.object({ background: v.string(), text: v.string(), accent: v.string() })),
  font: v.optional(v.string()),
  radius: v.optional(v.string()),
  title: v.optional(v.string()),
  art: v.optional(v.string()),
});

/** The look that a site owner has chosen. It is their site's, so it is the same for every list. */
export const chosenLook = new Store<Look>(readRecord(RECORD, StoredLook) ?? { theme: 'dark' });

export function chooseLook(look: Look): void {
  localStore.write(RECORD, look);
  chosenLook.set(look);
}
