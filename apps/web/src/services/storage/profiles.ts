// The children who share this device. A game in the history names its profile, and one that names none is the device's own.
import * as v from 'valibot';
import { localStore, LocalStore, readRecord, recordChanges } from './local-store.js';

const PROFILES = 'profile/';
const PLAYING = 'playing-profile';

/** It stands for whoever plays with no profile. */
export const NO_PROFILE = 'device';
export const LONGEST_PROFILE_NAME = 30;

export const Profile = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,100}$/)),
  name: v.pipe(v.string(), v.maxLength(LONGEST_PROFILE_NAME)),
  /** Their school year in the course, and whose lists come first in it. */
  year: v.number(),
  spelling: v.picklist(['en-gb', 'en-us']),
  /** The id of this week's list. */
  list: v.string(),
  isEarlyReader: v.boolean(),
  /** The ids of the games from before the profile was made that are theirs. */
  earlierGames: v.array(v.string()),
  /** What is left of one that is removed keeps its games from going to anyone else. */
  isRemoved: v.optional(v.boolean()),
});
export type Profile = v.InferOutput<typeof Profile>;

export const profileChanges = recordChanges(PROFILES);

/** In the order in which they were made. */
export function profilesEver(): Profile[] {
  return localStore
    .names(PROFILES)
    .sort()
    .flatMap((name) => readRecord(name, Profile) ?? []);
}

export function allProfiles(): Profile[] {
  return profilesEver().filter(({ isRemoved }) => !isRemoved);
}

export function readProfile(id: string | undefined): Profile | undefined {
  return allProfiles().find((profile) => profile.id === id);
}

/** Says whether it is stored. */
export function saveProfile(profile: Profile): boolean {
  return localStore.write(PROFILES + profile.id, profile);
}

/** Changes a profile as it is now, which another tab may have changed since it was drawn. */
export function amendProfile(id: string, parts: Partial<Profile>): void {
  const profile = readProfile(id);
  if (profile) saveProfile({ ...profile, ...parts });
}

/** Whoever was last chosen, or else the first. */
export function playingProfile(): Profile | undefined {
  const id = readRecord(PLAYING, v.string());
  return id === NO_PROFILE ? undefined : (readProfile(id) ?? allProfiles()[0]);
}

export function playAs(id: string): void {
  localStore.write(PLAYING, id);
}

/** The `storage-key` of a child's saves and bests, and that of their review. */
export function storesOf(id: string): { games: string; review: string } {
  return { games: `profile-${id}`, review: `review-${id}` };
}

export function removeProfile(id: string): void {
  amendProfile(id, { name: '', isRemoved: true });
  for (const key of Object.values(storesOf(id))) new LocalStore(key).erase();
}
