// The choice of what to play: the activities that use the list, and then the games that do not.
import { icon } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Activity, Listing } from '../../games/contract/listing.js';
import { LISTINGS } from '../../games/listings.js';
import { picture } from '../../games/pictures.js';
import { activityOf, gameOf, optionsOfActivities } from '../word-lists/list-to-game.js';
import type { Draft } from './draft.js';
import { makerText } from './messages/index.js';

function radio(
  art: TemplateResult,
  { label, about }: Activity['texts'],
  isChosen: boolean,
  choose: () => void,
): TemplateResult {
  return html`<label class="activity">
    ${art}<span><b>${label}</b> ${about}</span>
    <input type="radio" name="activity" .checked=${live(isChosen)} @change=${choose} />
  </label>`;
}

function activityRadio(draft: Draft, listing: Listing, activity: Activity, hasNewWords: boolean): unknown {
  const { options } = gameOf(listing, draft.list);
  const isChosen = listing === draft.listing && activity === activityOf(listing, draft.chosen);
  const isOffered = hasNewWords || (activity.isOffered?.(options, draft.list.wordsLanguage) ?? true);
  function choose(): void {
    const unset = Object.fromEntries(optionsOfActivities(listing).map((name) => [name, undefined]));
    draft.change({ game: listing.id });
    draft.choose({ ...unset, ...activity.options });
  }
  return isChosen || isOffered ? radio(icon(activity.icon), activity.texts, isChosen, choose) : nothing;
}

function gameRadio(draft: Draft, { id, texts }: Listing): TemplateResult {
  return radio(picture(id), { label: texts.title, about: texts.tagline }, id === draft.listing.id, () =>
    draft.change({ game: id }),
  );
}

/** `hasNewWords` says that the list has words that are not yet among its rows. `advice` goes under the chosen group. */
export function activityPicker(draft: Draft, hasNewWords: boolean, advice: TemplateResult): TemplateResult {
  const withList = LISTINGS.map((listing) =>
    listing.activities?.map((activity) => activityRadio(draft, listing, activity, hasNewWords)),
  );
  const others = LISTINGS.filter(({ activities }) => !activities).map((listing) => gameRadio(draft, listing));
  return html`<fieldset>
      <legend>${makerText.activity}</legend>
      <div class="activities">${withList}</div>
    </fieldset>
    ${draft.listing.activities ? advice : nothing}
    <fieldset>
      <legend>${makerText.otherGames}</legend>
      <div class="activities">${others}</div>
    </fieldset>
    ${draft.listing.activities ? nothing : advice}`;
}
