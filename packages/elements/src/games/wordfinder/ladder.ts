import { WORDFINDER_RANKS, type WordfinderOptions, type WordfinderRank } from '@orbit-arcade/wordfinder-core';
import { html, type TemplateResult } from 'lit';
import { medal } from './art.js';
import { rankName, wayUp, type WordfinderContext } from './descriptions.js';

export function ladder(game: WordfinderContext, rank: WordfinderRank): TemplateResult {
  const { step, amount, steps } = rank;
  const rungs = steps.slice(1).map((needed, below) => {
    const from = steps[below] ?? 0;
    const share = Math.min(1, Math.max(0, (amount - from) / (needed - from)));
    return html`<span class="meter"><i .style=${`transform:scaleX(${share})`}></i></span>`;
  });
  return html`<div class="ladder" part="rank">
    <p>
      ${medal(step)}<b class="rank">${rankName(game, step)}</b> <span class="soft">${wayUp(game, rank)}</span>
    </p>
    <div class="rungs">${rungs}</div>
  </div>`;
}

/** Every step, with what it takes. It is for How to play. */
export function ranksText(game: WordfinderContext, { goal, minutes }: WordfinderOptions): string {
  const steps = WORDFINDER_RANKS.map(({ name, pointsAMinute, percent }) =>
    goal === 'all'
      ? game.text('rankByShare', { rank: game.text(name), percent })
      : game.text('rankByPoints', { rank: game.text(name), points: pointsAMinute * (minutes ?? 0) }),
  );
  if (goal === 'all') return game.text('ranksByShare', { steps: steps.join(', ') });
  return minutes ? game.text('ranksByPoints', { steps: steps.join(', '), minutes }) : game.text('noRanks');
}
