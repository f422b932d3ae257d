import type { ToolButton } from '../../game-host/play-context.js';
import { reopen } from '../../lib/current-link.js';
import { allProfiles, playAs, type Profile } from '../../services/storage/profiles.js';
import { askToPick } from '../../ui/sheet.js';
import { reviewText } from './messages/index.js';

export function nameOfProfile(profile: Profile | undefined): string {
  if (!profile) return reviewText.ownGames;
  return (
    profile.name || reviewText.unnamed({ place: allProfiles().findIndex(({ id }) => id === profile.id) + 1 })
  );
}

/** A game's title, after the name of whoever plays it if there could be any doubt. */
export function withName(profile: Profile | undefined, title: string): string {
  return profile && (profile.name || allProfiles().length > 1)
    ? `${nameOfProfile(profile)} · ${title}`
    : title;
}

/** For a game that came by a link, and so does not say which of a family's children it is for. */
export function profileSwitch(profile: Profile | undefined): ToolButton[] {
  const others = allProfiles().filter(({ id }) => id !== profile?.id);
  async function open(): Promise<void> {
    const choices = others.map((other) => [other.id, nameOfProfile(other)] as const);
    const id = await askToPick(reviewText.who, {
      label: reviewText.name,
      choices,
      action: reviewText.choose,
    });
    if (!id) return;
    playAs(id);
    reopen();
  }
  return others.length > 0
    ? [{ label: reviewText.someoneElse({ name: nameOfProfile(profile) }), isMinor: true, open }]
    : [];
}
