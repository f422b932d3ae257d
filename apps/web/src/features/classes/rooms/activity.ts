// How a room is named and pictured, for its teacher and for its pupils.
import { icon } from '@orbit-arcade/elements/design';
import type { WordListEntry } from '@orbit-arcade/words/list';
import { html, type TemplateResult } from 'lit';
import { listOptionOf, type Activity } from '../../../games/contract/listing.js';
import { listingOf } from '../../../games/listings.js';
import { picture } from '../../../games/pictures.js';
import type { Room } from '../../../services/api/routes.js';
import { activityOf } from '../../word-lists/list-to-game.js';

type SetUp = Pick<Room, 'game' | 'options'>;

export function activityIn({ game, options }: SetUp): Activity | undefined {
  return activityOf(listingOf(game), options);
}

export function activityName(room: SetUp): string {
  return activityIn(room)?.texts.label ?? listingOf(room.game).texts.title;
}

export function activityPicture(room: SetUp): TemplateResult {
  const activity = activityIn(room);
  return html`<span class="activity-picture">${activity ? icon(activity.icon) : picture(room.game)}</span>`;
}

/** A room's own words, if it has any. */
export function wordsOf({ game, options }: SetUp): readonly WordListEntry[] {
  return (options[listOptionOf(listingOf(game)) ?? ''] ?? []) as WordListEntry[];
}

/** The latest to open first, and within one list in the order in which its activities are offered. */
export function inOrder<Each extends Room>(rooms: readonly Each[], groups: readonly string[] = []): Each[] {
  const groupOf = (room: Room): number => groups.indexOf(room.groups[0] ?? '');
  const placeOf = (room: Room): number =>
    listingOf(room.game).activities?.indexOf(activityIn(room) as Activity) ?? 0;
  return rooms.toSorted(
    (a, b) =>
      b.opensAt - a.opensAt ||
      a.title.localeCompare(b.title) ||
      groupOf(a) - groupOf(b) ||
      a.groups.join().localeCompare(b.groups.join()) ||
      placeOf(a) - placeOf(b),
  );
}
