import type { WordfinderSlot, WordfinderView } from '@orbit-arcade/wordfinder-core';
import { html, nothing, type TemplateResult } from 'lit';
import { written, writtenOnTiles, type WordfinderContext } from './descriptions.js';

/** A cell for each letter. A screen reader gets the slot in words. */
function slot(
  game: WordfinderContext,
  { pattern, length, isFound }: WordfinderSlot,
  newest?: string,
): TemplateResult {
  const letters = pattern.join('');
  const label = isFound
    ? written(game, letters)
    : game.text(letters ? 'slotBegun' : 'slotEmpty', { count: length, letters });
  const look = isFound ? (letters === newest ? 'filled newest' : 'filled') : letters && 'begun';
  return html`<p
    class="slot ${look}"
    role="img"
    lang=${isFound ? game.wordsLanguage : nothing}
    translate="no"
    aria-label=${label}
  >
    ${(isFound ? writtenOnTiles(game, letters) : pattern).map((letter) => html`<i>${letter}</i>`)}
  </p>`;
}

function puzzleSlots(game: WordfinderContext, { slots, found, goal, rank }: WordfinderView): TemplateResult {
  const filled = slots.filter(({ isFound }) => isFound).map(({ pattern }) => pattern.join(''));
  const extras = found.filter((word) => !filled.includes(word));
  const newest = found.at(-1);
  const extrasText = html`<span class=${newest === extras.at(-1) ? 'newest' : ''}
    >${game.text('extras', { count: extras.length })}</span
  >`;
  return html`<p class="way">
      ${game.text('found', { count: rank?.amount ?? 0, goal })} ${extras.length > 0 ? extrasText : nothing}
    </p>
    <div
      class="slots puzzle"
      tabindex="0"
      role="group"
      aria-label=${game.text('words')}
      .style=${`--root-of-slots:${Math.sqrt(goal)}`}
    >
      ${slots.map((each) => slot(game, each, newest))}
    </div>`;
}

function tenSlots(game: WordfinderContext, words: readonly string[], goal: number): TemplateResult {
  const slots = Array.from({ length: goal }, (_, place) => {
    const look = place < words.length - 1 ? 'filled' : place < words.length && 'filled newest';
    return html`<p class="slot ${look || ''}">${words[place] && written(game, words[place])}</p>`;
  });
  return html`<p class="way">${game.text('found', { count: words.length, goal })}</p>
    <div class="slots ten ${words.length === goal ? 'full' : ''}" lang=${game.wordsLanguage} translate="no">
      ${slots}
    </div>`;
}

/** The slots that words land in. `lastTen` are the words of a rack that has just been cleared. */
export function foundWords(
  game: WordfinderContext,
  view: WordfinderView,
  lastTen?: readonly string[],
): TemplateResult {
  const slots =
    view.slots.length > 0 ? puzzleSlots(game, view) : tenSlots(game, lastTen ?? view.found, view.goal);
  return html`<div class="found">${slots}</div>`;
}
