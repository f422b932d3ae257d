import type { RackReview, WordfinderOutcome } from '@orbit-arcade/wordfinder-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Content } from '../../host/index.js';
import type { Meaning } from '../../host/meaning.js';
import { sentences } from '../../i18n/format.js';
import { asWord, withWords } from '../../i18n/game-words.js';
import { medal } from './art.js';
import { decimal, written, writtenOnTiles, type WordfinderContext } from './descriptions.js';
import { foundWords } from './found.js';
import { ladder } from './ladder.js';

/** The results screen has room for the long words of this many racks. The review has them all. */
const MOST_LONG_WORDS = 3;

function racksOf({ current }: WordfinderContext, most?: number): RackReview[] {
  return current?.game.review(current.state, most) ?? [];
}

function longWordLine(game: WordfinderContext, { longWord, found }: RackReview): TemplateResult {
  const isFound = found.includes(longWord);
  const word = written(game, longWord);
  return html`<p
    class="long-word ${isFound ? 'got' : ''}"
    role="img"
    lang=${game.wordsLanguage}
    translate="no"
    aria-label=${isFound ? game.text('longWordFound', { word }) : word}
  >
    ${writtenOnTiles(game, longWord).map((letter) => html`<b>${letter.toUpperCase()}</b>`)}${isFound ? '✓' : nothing}
  </p>`;
}

export function review(game: WordfinderContext, meaning: Meaning): Content {
  const chip = (word: string): TemplateResult =>
    meaning.isOffered
      ? html`<button class="chip" lang="en" translate="no" @click=${() => meaning.lookUp(word)}>
            ${word}</button
          >${meaning.render(word)}`
      : html`<span class="chip" lang=${game.wordsLanguage} translate="no">${written(game, word)}</span>`;
  const sections = racksOf(game).map((rack) => {
    const { longWord, found, missed } = rack;
    const longFirst = missed.toSorted((a, b) => Number(b === longWord) - Number(a === longWord));
    const words = asWord(found.map((word) => written(game, word)).join(', '));
    return html`<section>
      ${longWordLine(game, rack)}
      ${found.length > 0 ? html`<p>${withWords(game.text('youFound', { words }), game.wordsLanguage)}</p>` : nothing}
      <div class="chips">${longFirst.map(chip)}</div>
    </section>`;
  });
  return [meaning.isOffered ? html`<p>${game.text('reviewHelp')}</p>` : nothing, sections];
}

function headlineOf(game: WordfinderContext, { slots, wordCount }: WordfinderOutcome): string {
  if (!slots) return game.text('wordsFound', { count: wordCount });
  return game.text(slots.filled === slots.count ? 'allFound' : 'someFound', {
    count: slots.filled,
    goal: slots.count,
  });
}

function detailOf(
  game: WordfinderContext,
  { slots, score, wordCount, pointsPerWord }: WordfinderOutcome,
): string {
  const extras = slots ? wordCount - slots.filled : 0;
  return sentences(
    extras > 0 && game.text('extrasFound', { count: extras }),
    !slots &&
      wordCount > 0 &&
      game.text('average', { score, count: wordCount, average: decimal(game, pointsPerWord) }),
  );
}

export function results(game: WordfinderContext, outcome: WordfinderOutcome): TemplateResult {
  const rank = game.view?.rank;
  const racks = racksOf(game, MOST_LONG_WORDS).filter(({ longWord }) => longWord);
  const isComplete = !!outcome.slots && outcome.slots.filled === outcome.slots.count;
  const missedWords = button(game.text('review'), () => game.ui.windows.open('review'), { kind: 'quiet' });
  const longWords = html`<div class="long-words">
    <p class="soft">${game.text('longWords', { count: racks.length })}</p>
    ${racks.map((rack) => longWordLine(game, rack))}
  </div>`;
  const screen = game.ui.results({
    headline: headlineOf(game, outcome),
    detail: detailOf(game, outcome),
    review: [
      rank ? ladder(game, rank) : nothing,
      racks.length > 0 ? longWords : nothing,
      isComplete ? nothing : missedWords,
    ],
    isReviewLong: true,
  });
  return html`<div class="resting over">
    <div class="trophy">
      <slot name="art"
        >${isComplete && game.view ? foundWords(game, game.view) : medal(rank?.step ?? 0)}</slot
      >
    </div>
    <div class="card">${screen}</div>
  </div>`;
}
