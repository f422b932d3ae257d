// The results screen, which every game ends on: the outcome, what it means, and what to do next.
import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from '../design/content.js';
import { figure } from '../design/figure.js';
import { withWords } from '../i18n/game-words.js';
import type { Variation } from '../lifecycle/state.js';
import type { ChromeGame } from './chrome-game.js';
import { begin, waitingButton } from './controls.js';
import { slotted } from './slots.js';

/** A button that starts a game. */
interface Restart {
  readonly label: string;
  readonly variation?: Variation;
}

export interface Results {
  /** How the whole game went, in a few words. */
  readonly headline: string;
  readonly detail?: string;
  /** What the game calls its score, if not that. */
  readonly scoreName?: string;
  /** What there is to look over, such as the words. */
  readonly review?: Content;
  /** @internal Whether that needs a column of its own on a low screen. */
  readonly isReviewLong?: boolean;
  /** The label of Play again. */
  readonly again?: string;
  /** @internal A game that would do the player more good than the same again. */
  readonly practice?: Restart | undefined;
  /** Quiet buttons. */
  readonly others?: Content;
}

function againstBest(game: ChromeGame, score: number): Content {
  const { best } = game;
  if (game.isNewBest) return html`<p class="badge">${game.text('newBest')}</p>`;
  if (!best) return nothing;
  if (score < best) return figure(game.text('best'), best, 'best');
  return html`<p class="best soft">${game.text(score === best ? 'equalsBest' : 'aboveBest')}</p>`;
}

function hasHostsNextStep({ host }: ChromeGame): boolean {
  return slotted(host, 'next') !== null;
}

/** Whether another game is the main step. */
function leadsWithGame(game: ChromeGame): boolean {
  return !hasHostsNextStep(game) && !game.daily;
}

function summary(game: ChromeGame, { headline, detail, scoreName }: Results): TemplateResult {
  const score = game.outcome?.score ?? 0;
  return html`<div class="summary" part="results" tabindex="-1" ?data-focus=${!leadsWithGame(game)}>
    <h3 class="display">${headline}</h3>
    ${detail ? html`<p>${withWords(detail, game.wordsLanguage)}</p>` : nothing}
    <div class="figures">
      ${figure(scoreName ?? game.text('score'), score, 'total')}
      ${game.daily?.figures() ?? againstBest(game, score)}
    </div>
  </div>`;
}

/** One step stands out: the host's if it has given one, or else a daily's, or another game. */
function steps(
  game: ChromeGame,
  { again = game.text('playAgain'), practice, others }: Results,
): TemplateResult {
  const restarts: Restart[] = [...(practice ? [practice] : []), { label: again }];
  const main = leadsWithGame(game) ? restarts.shift() : undefined;
  const draw = ({ label, variation }: Restart, isMain: boolean): TemplateResult =>
    waitingButton(label, () => begin(game, variation), {
      kind: isMain ? 'main starts live' : 'quiet live',
      focus: isMain,
    });
  return html`<div class="steps">
    <slot name="next" class=${main ? '' : 'starts'} @slotchange=${() => game.host.requestUpdate()}></slot>
    ${main ? draw(main, true) : game.daily?.steps(!hasHostsNextStep(game))}
    <slot name="after"></slot>
    ${restarts.map((restart) => draw(restart, false))}${others}
  </div>`;
}

export function resultsScreen(game: ChromeGame, results: Results): TemplateResult {
  const { review, isReviewLong } = results;
  return html`<div class="ending ${isReviewLong ? 'long' : ''}">
    ${summary(game, results)} ${review ? html`<div class="review">${review}</div>` : nothing}
    ${steps(game, results)}
  </div>`;
}
