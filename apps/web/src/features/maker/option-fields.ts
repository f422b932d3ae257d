// A field for each option in a game's table: a menu for one with choices, and a box for a list of words.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { languageChoices } from '../../game-host/language-menus.js';
import { listOptionOf, type Activity } from '../../games/contract/listing.js';
import { wordLanguages } from '../../games/editions.js';
import { wordsText } from '../../i18n/messages/index.js';
import { menu, type Choice } from '../../ui/fields.js';
import { valueOf } from '../../ui/panel.js';
import { activityOf, unusedIn } from '../word-lists/list-to-game.js';
import type { Draft } from './draft.js';
import { makerText } from './messages/index.js';

/** The game's options so far, with its words. */
type Fixed = Readonly<Record<string, unknown>>;

function labelOf({ listing }: Draft, name: string): string {
  return listing.texts.options[name] ?? name;
}

/** The options that choosing an activity settles. */
function optionsOfActivities({ listing }: Draft): string[] {
  return listing.activities?.flatMap(({ options }) => Object.keys(options)) ?? [];
}

export function activityPicker(draft: Draft, fixed: Fixed): TemplateResult | typeof nothing {
  const { activities } = draft.listing;
  if (!activities) return nothing;
  const chosen = activityOf(draft.listing, draft.chosen);
  const unset = Object.fromEntries(optionsOfActivities(draft).map((name) => [name, undefined]));
  const isOffered = (activity: Activity): boolean =>
    activity === chosen || (activity.isOffered?.(fixed, draft.list.wordsLanguage) ?? true);
  const radio = (activity: Activity): TemplateResult =>
    html`<label class="tick">
      <input
        type="radio"
        name="activity"
        .checked=${activity === chosen}
        @change=${() => draft.choose({ ...unset, ...activity.options })}
      />
      <span><b>${activity.texts.label}</b> ${activity.texts.about}</span>
    </label>`;
  return html`<fieldset class="activities">
    <legend>${makerText.activity}</legend>
    ${activities.map((activity) => (isOffered(activity) ? radio(activity) : nothing))}
  </fieldset>`;
}

function optionMenu(draft: Draft, name: string, fixed: Fixed): TemplateResult {
  const { kind, implied, choices: offered = [] } = draft.listing.options[name] ?? {};
  // A player cannot choose a text, so one that is not fixed has the value that is implied.
  const unset = kind === 'text' ? implied : undefined;
  const chosen = fixed[name] === undefined ? unset : fixed[name];
  // A link may have fixed a value that is not on offer.
  const choices = [...new Set([unset, ...offered, chosen])].map((value): Choice<unknown> => [
    value,
    value === undefined ? makerText.notFixed : draft.listing.describeChoice(name, value),
  ]);
  return menu(labelOf(draft, name), choices, chosen, (value) => draft.choose({ [name]: value }));
}

function wordsIn(typed: string): string[] {
  return typed.match(/\p{L}[^\s,;.]*/gu) ?? [];
}

function wordBox(draft: Draft, name: string): TemplateResult {
  const words = ((draft.chosen[name] ?? []) as string[]).join(', ');
  // The text is left as it was typed, unless another tab has changed its words.
  const show = (box?: Element): void => {
    if (box instanceof HTMLTextAreaElement && wordsIn(box.value).join(', ') !== words) box.value = words;
  };
  return html`<label
    >${labelOf(draft, name)}<textarea
      rows="3"
      ${ref(show)}
      @input=${(event: Event) => draft.choose({ [name]: wordsIn(valueOf(event)) })}
    ></textarea>
  </label>`;
}

function builtInWords(draft: Draft): TemplateResult | typeof nothing {
  const choices = languageChoices(wordLanguages(draft.listing.id));
  const choose = (language: string): void =>
    draft.change({ wordsLanguage: language === 'en' ? undefined : language });
  return choices.length > 0
    ? menu(wordsText.label, choices, draft.list.wordsLanguage ?? 'en', choose)
    : nothing;
}

export function optionFields(draft: Draft, fixed: Fixed): TemplateResult {
  const { listing } = draft;
  const elsewhere = [listOptionOf(listing), ...optionsOfActivities(draft), ...unusedIn(listing, fixed)];
  const options = Object.entries(listing.options).map(([name, option]) => ({
    ...option,
    name,
    isHere: !elsewhere.includes(name),
  }));
  return html`${options.map(({ name, kind, isHere }) => (isHere && kind === 'list' ? wordBox(draft, name) : nothing))}
    <div class="fields">
      ${(listOptionOf(listing) ?? '') in fixed ? nothing : builtInWords(draft)}
      ${options.map(({ name, choices, isHere }) => (isHere && choices ? optionMenu(draft, name, fixed) : nothing))}
    </div>`;
}
