// The classes whose keys this device has. A room that was made alone is a class, with the room's id.
import * as v from 'valibot';
import { siteUrl } from '../../lib/site-url.js';
import { localStore, readRecord, recordChanges } from './local-store.js';

const OwnedClass = v.object({
  id: v.string(),
  key: v.string(),
  title: v.string(),
  /** When this device came by the key, if that is known. */
  at: v.optional(v.number()),
  isAssistant: v.optional(v.boolean()),
});
export type OwnedClass = v.InferOutput<typeof OwnedClass>;

export const LONGEST_PUPIL_NAME = 40;

const CLASSES = 'room/';

const unstored = new Set<string>();

export const classChanges = recordChanges(CLASSES);

export function readClass(id: string): OwnedClass | undefined {
  return readRecord(CLASSES + id, OwnedClass);
}

/** Says whether it is stored. */
export function saveClass(owned: OwnedClass): boolean {
  const isStored = localStore.write(CLASSES + owned.id, owned);
  if (isStored) unstored.delete(owned.id);
  else unstored.add(owned.id);
  return isStored;
}

/** Takes in a key from an export. A key can be replaced, so the later of two stays, unless it is only an assistant's. */
export function mergeClass(owned: OwnedClass): boolean {
  const here = readClass(owned.id);
  const isBetter =
    !here ||
    (!!here.isAssistant === !!owned.isAssistant ? (owned.at ?? 0) > (here.at ?? 0) : here.isAssistant);
  return saveClass(isBetter ? owned : here);
}

/** Whether a class's key will outlast the page. */
export function isClassStored(id: string): boolean {
  return !unstored.has(id);
}

export function forgetClass(id: string): void {
  localStore.write(CLASSES + id, undefined);
}

/** The latest first. */
export function allClasses(): OwnedClass[] {
  const classes = localStore.names(CLASSES).flatMap((name) => readRecord(name, OwnedClass) ?? []);
  return classes.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** The link that holds the key. */
export function ownerLink({ id, key }: Pick<OwnedClass, 'id' | 'key'>): string {
  return siteUrl(`room/#owner=${id}.${key}`);
}

const CLASS_LIST = 'class-list';

/** A class list that has been typed, and is not yet a class's. */
export function lastClassList(): string {
  return readRecord(CLASS_LIST, v.string()) ?? '';
}

export function saveClassList(names: readonly string[]): void {
  localStore.write(CLASS_LIST, names.join('\n') || undefined);
}
