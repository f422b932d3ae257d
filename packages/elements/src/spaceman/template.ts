import type { SpacemanOutcome, SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { bestFigure, button, figure, firstSteps, tool, type Content } from '../shell/controls.js';
import type { Meaning } from '../shell/meaning.js';
import { clockText } from '../shell/messages.js';
import { resultsSummary } from '../shell/results.js';
import { allOptionRadios, labelled, optionRadios, timerChoice, type Choice } from '../shell/settings.js';
import type { Typing } from '../shell/typing.js';
import { launchSite } from './art.js';
import { sceneCue } from './cues.js';
import { capital } from './report.js';
import { meaningButton, stepsAfter, wordsPlayed } from './results.js';
import { gameHeadline, spell, wordHeadline, type Controller } from './speech.js';

const AGAIN = 'M5 12a7 7 0 1 0 2.3-5.2M7 3v4h4';

export interface Board {
  readonly game: Controller;
  readonly typing: Typing;
  readonly meaning: Meaning;
  /** What the last move brought. */
  readonly says: { readonly text: string; readonly tone: string; readonly letter?: string } | undefined;
}

/** An own list offers the counts that are under its length, and all of it. */
function roundsOfList(game: Controller, choices: readonly unknown[], size: number): Choice[] {
  const fewer = choices.filter((rounds) => typeof rounds === 'number' && rounds < size);
  return [
    ...fewer.map((rounds) => labelled(game, rounds)),
    [size, game.text('wholeList')],
    labelled(game, 'streak'),
  ];
}

export function settings(game: Controller): Content {
  const size = game.nextOptions?.words?.length;
  return allOptionRadios(game, (name, choices) => {
    if (name === 'seconds') return choices.map((seconds) => timerChoice(game, 'secondsChoice', seconds));
    return name === 'rounds' && size ? roundsOfList(game, choices, size) : undefined;
  });
}

function blanks({ game, says }: Board, view: SpacemanView): TemplateResult {
  const answer = view.answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const words: TemplateResult[][] = [[]];
  view.pattern.forEach((character, place) => {
    const kind = character ? (/\p{L}/u.test(character) ? 'found' : 'mark') : answer[place] ? 'missed' : '';
    const isNewest = !!character && character.toLowerCase() === says?.letter;
    if (character === ' ') words.push([]);
    else
      words
        .at(-1)
        ?.push(html`<b class="${kind} ${isNewest ? 'newest' : ''}">${character ?? answer[place]}</b>`);
  });
  return html`<div
    class="word ${game.options?.words ? '' : 'capitals'}"
    part="word"
    role="img"
    aria-label=${view.answer ?? spell(game, view)}
    .style=${`--across:${view.pattern.length}`}
  >
    ${words.map((letters) => html`<span>${letters}</span>`)}
  </div>`;
}

/** The word, with what there is to say of it. */
function puzzle(board: Board, view: SpacemanView): TemplateResult {
  const { game, says, meaning } = board;
  const { clue, answer } = view;
  const clueLine = html`<p class="clue ${clue && clue.length > 60 ? 'long' : ''}">
    ${game.text('clue', { clue: clue ?? '' })}
  </p>`;
  return html`<h3 ?hidden=${!answer}>${answer && wordHeadline(game, view)}</h3>
    <p class="says ${says?.tone}" ?hidden=${!!answer && !says}>${says?.text ?? game.text('prompt')}</p>
    ${blanks(board, view)} ${clue && !answer ? clueLine : nothing}
    ${answer ? meaning.render(answer) : nothing}`;
}

function guessing({ game, typing }: Board, view: SpacemanView): TemplateResult {
  const keys = view.keyboard.map(({ letter, mark }) => {
    const label = mark
      ? game.text(mark === 'hit' ? 'keyHit' : 'keyMiss', { letter: capital(letter) })
      : nothing;
    return html`<button
      part="key"
      class="key playable ${mark}"
      aria-label=${label}
      aria-disabled=${!!mark}
      @click=${() => game.dispatch({ type: 'guess', letter })}
    >
      ${capital(letter)}
    </button>`;
  });
  const lamps = [1, 2, 3, 4, 5].map((life) => html`<i class=${life <= view.livesLeft ? 'on' : ''}></i>`);
  return html`<div class="tools">
      <p class="lives"><span>${lamps}</span>${game.text('livesLeft', { count: view.livesLeft })}</p>
      ${typing.render(game.text('typeHere'))}
      ${button(game.text('hint'), () => game.dispatch({ type: 'hint' }), { kind: 'live hint', off: !view.canHint })}
    </div>
    <div class="keys ${keys.length > 27 ? 'many' : ''}" role="group" aria-label=${game.text('keys')}>
      ${keys}
    </div>`;
}

/** Both sets of controls stay in the page: taking out the one that has focus would force a layout in mid-update. */
function controls(board: Board, view: SpacemanView): TemplateResult {
  const { game, meaning } = board;
  const next = button(game.text('nextWord'), () => game.dispatch({ type: 'next' }), {
    kind: 'main starts live',
    focus: true,
  });
  return html`<div class="layer" ?hidden=${game.cues.afterAnswer(() => !!view.answer)}>
      ${guessing(board, view)}
    </div>
    <div class="layer steps" ?hidden=${game.cues.afterAnswer(() => !view.answer)}>
      ${next}${meaningButton(game, meaning, view.answer ?? '')}
    </div>`;
}

function ending(board: Board, view: SpacemanView, outcome: SpacemanOutcome): Content {
  const { game, meaning, says } = board;
  const isLastMissed = outcome.words.length > 1 && view.result === 'lost';
  const lastWord = isLastMissed ? game.text('lastWordWas', { word: view.answer ?? '' }) : '';
  const detail = `${says?.text ?? ''} ${lastWord}`.trim();
  const summary = resultsSummary(game, { headline: gameHeadline(game, outcome), detail });
  if (outcome.words.length > 1) return [summary, wordsPlayed(game, outcome, meaning)];
  return [summary, blanks(board, view), meaning.render(view.answer ?? '')];
}

function figures(game: Controller): Content {
  const { view, timeLeft } = game;
  if (game.outcome) return nothing;
  if (!view) return bestFigure(game);
  const { round, rounds } = view;
  const place = rounds === 'streak' ? round : game.text('roundOf', { round, rounds });
  const clock = (left: number): TemplateResult =>
    html`<div role="timer" class=${left <= 10_000 ? 'urgent' : ''}>
      ${figure(game.text('time'), clockText(left))}
    </div>`;
  return [
    rounds === 1
      ? nothing
      : [figure(game.text('round'), place), figure(game.text('score'), view.score, 'score')],
    timeLeft === null ? nothing : clock(timeLeft),
    bestFigure(game),
  ];
}

/** What goes in the sky, and what goes on the ground. */
function halves(board: Board): [Content, Content] {
  const { game } = board;
  const { view, outcome } = game;
  if (view && outcome) return [ending(board, view, outcome), stepsAfter(game, outcome, board.meaning)];
  if (view)
    return game.isPaused && !view.answer ? [nothing, nothing] : [puzzle(board, view), controls(board, view)];
  const difficulty = game.windows.name ? nothing : optionRadios(game, 'difficulty');
  return [html`<p class="tagline">${game.text('tagline')}</p>`, [difficulty, firstSteps(game)]];
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  const { view, outcome } = game;
  const [above, below] = halves(board);
  function showAgain(): void {
    game.cues.stopMoves();
    if (view) game.cues.give(sceneCue(view));
  }
  return html`<div class="game ${outcome ? 'over' : ''}">
    <div class="scene" part="scene">${game.cues.afterAnswer(() => launchSite(view))}</div>
    <div class="figures">
      ${game.cues.afterAnswer(() => figures(game))}
      ${outcome ? tool(game.text('replayScene'), AGAIN, showAgain, { kind: 'again' }) : nothing}
    </div>
    <div class="puzzle">${above}</div>
    <div class="deck">${below}</div>
  </div>`;
}
