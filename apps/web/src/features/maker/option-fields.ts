// A field for each option in a game's table: a menu for one with choices, and a box for a list of words.
import { menu, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { languageChoices } from '../../game-host/language-menus.js';
import { listOptionOf } from '../../games/contract/listing.js';
import { wordLanguages } from '../../games/editions.js';
import { wordsText } from '../../i18n/messages/index.js';
import { valueOf } from '../../ui/panel.js';
import { optionsOfActivities, unusedIn } from '../word-lists/list-to-game.js';
import type { Draft } from './draft.js';
import { makerText } from './messages/index.js';

/** The game's options so far, with its words. */
type Fixed = Readonly<Record<string, unknown>>;

function labelOf({ listing }: Draft, name: string): string {
  return listing.texts.options[name] ?? name;
}

function optionMenu(draft: Draft, name: string, fixed: Fixed): TemplateResult {
  const { kind, implied, choices: offered = [] } = draft.listing.options[name] ?? {};
  // A player cannot choose a text, so one that is not fixed has the value that is implied.
  const unset = kind === 'text' ? implied : undefined;
  const chosen = fixed[name] === undefined ? unset : fixed[name];
  const unsetLabel = kind === 'text' ? makerText.notSet : makerText.notFixed;
  // A link may have fixed a value that is not on offer.
  const choices = [...new Set([unset, ...offered, chosen])].map((value): Choice => [
    value,
    value === undefined ? unsetLabel : draft.listing.describeChoice(name, value),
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
  const elsewhere = [listOptionOf(listing), ...optionsOfActivities(listing), ...unusedIn(listing, fixed)];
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
