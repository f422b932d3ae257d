// The results screen, which every game ends on. A game places its two halves: how it went, and what to do next.
import { html, nothing, type TemplateResult } from 'lit';
import { withWords } from '../i18n/game-words.js';
import type { ChromeGame } from './chrome-game.js';
import { figure, startButton, waitingButton, type Content } from './controls.js';

export interface Verdict {
  /** How the whole game went, in a few words. */
  readonly headline: string;
  readonly detail?: string;
  /** What the game calls its score, if not that. */
  readonly scoreName?: string;
}

function againstBest(game: ChromeGame, score: number): Content {
  const { best } = game;
  if (game.isNewBest) return html`<p class="badge">${game.text('newBest')}</p>`;
  if (!best) return nothing;
  if (score < best) return figure(game.text('best'), best, 'best');
  return html`<p class="best">${game.text(score === best ? 'equalsBest' : 'aboveBest')}</p>`;
}

export function resultsSummary(game: ChromeGame, { headline, detail, scoreName }: Verdict): TemplateResult {
  const score = game.outcome?.score ?? 0;
  return html`<div class="summary" part="results" tabindex="-1" ?data-focus=${hasHostsNextStep(game)}>
    <h3>${headline}</h3>
    ${detail ? html`<p>${withWords(detail, game.wordsLanguage)}</p>` : nothing}
    <div class="tally">
      ${figure(scoreName ?? game.text('score'), score, 'total')} ${againstBest(game, score)}
    </div>
  </div>`;
}

function hasHostsNextStep({ host }: ChromeGame): boolean {
  return host.querySelector(':scope > [slot="next"]') !== null;
}

/** One step stands out: the host's if it has given one, or else another game. */
export function resultButtons(
  game: ChromeGame,
  others: Content,
  again = game.text('playAgain'),
): TemplateResult {
  const standsBack = hasHostsNextStep(game);
  return html`<div class="steps">
    <slot
      name="next"
      class=${standsBack ? 'starts' : ''}
      @slotchange=${() => game.host.requestUpdate()}
    ></slot>
    ${standsBack ? nothing : startButton(game, again)}
    <slot name="after"></slot>
    ${standsBack ? waitingButton(again, () => game.start(), { kind: 'live' }) : nothing}${others}
  </div>`;
}
