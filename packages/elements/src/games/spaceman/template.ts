import { LIVES, type SpacemanOutcome, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { clockText, figure, type Content } from '../../host/index.js';
import { slotted } from '../../chrome/slots.js';
import { tool } from '../../design/button.js';
import { ICONS } from '../../design/icon.js';
import { sentences } from '../../i18n/format.js';
import { asWord, unmarked, withWords } from '../../i18n/game-words.js';
import type { Board } from './board/board.js';
import { clueLine } from './board/clue.js';
import {
  capital,
  gameHeadline,
  isOwnList,
  isTest,
  spell,
  topicText,
  wordHeadline,
  type SpacemanContext,
} from './board/descriptions.js';
import { examplePattern, exampleWord } from './board/examples.js';
import { keyboard } from './board/keyboard.js';
import { meaningButton, tools, topicLine } from './board/tools.js';
import { sceneCue } from './cues.js';
import { printButton } from './print.js';
import { hasReport, practiceAfter, wordsPlayed } from './report.js';
import { sceneOf, shareShown } from './scene-of.js';
import { launchSite } from './scene/art.js';
import type { Spelling } from './spelling/index.js';

/** A board with its interface for spelling, once that has loaded. */
export interface WholeBoard extends Board {
  readonly spelling: Spelling | undefined;
}

/** From Hebrew to Burmese, letters change their shapes or places in a word, so a finished one is drawn whole. */
const JOINED = /[\u0590-\u109f]/;

/** Only one-word play counts its wins in a row. An own list would give the same words again and again. */
export function countsWins({ options }: SpacemanContext): boolean {
  return options?.rounds === 1 && !options.words;
}

function winningRun(game: SpacemanContext): number {
  return countsWins(game) ? game.winningRun.length : 0;
}

function blanks({ game, says, spelling }: WholeBoard, view: SpacemanView): TemplateResult {
  if (spelling) return spelling.answer(view);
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
    class="word ${isOwnList(game) ? '' : 'capitals'}"
    part="word"
    role="img"
    lang=${view.language}
    translate="no"
    dir=${view.isRightToLeft ? 'rtl' : 'ltr'}
    aria-label=${view.answer ?? unmarked(spell(game, view))}
    .style=${`--across:${view.pattern.length}`}
  >
    ${(view.answer && JOINED.test(view.answer) ? [view.answer] : words).map((letters) => html`<span>${letters}</span>`)}
  </div>`;
}

/** The word, with what there is to say of it. */
function puzzle(board: WholeBoard, view: SpacemanView): TemplateResult {
  const { game, says, meaning, spelling } = board;
  const { answer } = view;
  if (spelling && !answer) return spelling.puzzle(board, view);
  const line = withWords(says?.text ?? game.text('prompt'), view.language);
  return html`<h3 class="display" ?hidden=${!answer}>${answer && wordHeadline(game, view)}</h3>
    <p class="says ${says?.tone}" ?hidden=${!!answer && !says}>${line}</p>
    ${blanks(board, view)} ${answer ? nothing : [clueLine(game, view), topicLine(game, view)]}
    ${answer ? meaning.render(answer) : nothing}`;
}

function guessing(board: WholeBoard, view: SpacemanView): Content {
  const { game, typing } = board;
  const keys = keyboard(board, view, ({ letter, mark }) => {
    const label = mark
      ? game.text(mark === 'hit' ? 'keyHit' : 'keyMiss', { letter: capital(letter, view.language) })
      : nothing;
    return html`<button
      part="key"
      class="key playable ${mark}"
      lang=${view.language}
      translate="no"
      aria-label=${label}
      aria-disabled=${!!mark}
      @click=${() => game.dispatch({ type: 'guess', letter })}
    >
      ${capital(letter, view.language)}
    </button>`;
  });
  return [tools(board, view, typing.render(game.text('typeHere'))), keys];
}

/** How a whole game went, and what there is to add. */
export function verdictOf(
  { game, spelling }: Pick<WholeBoard, 'game' | 'spelling'>,
  outcome: SpacemanOutcome,
): { headline: string; detail?: string } {
  return spelling?.verdict(outcome) ?? { headline: gameHeadline(game, outcome) };
}

function ending(board: WholeBoard, view: SpacemanView, outcome: SpacemanOutcome): Content {
  const { game, meaning, says, spelling } = board;
  const isLastMissed = outcome.words.length > 1 && view.result === 'lost' && !isTest(game);
  const verdict = verdictOf(board, outcome);
  const lastWord = isLastMissed ? game.text('lastWordWas', { word: asWord(view.answer ?? '') }) : '';
  const count = winningRun(game);
  const run = count > 1 && game.text('inARow', { count });
  const detail = sentences(says?.text, verdict.detail, lastWord, run, topicText(game, view));
  const isOneWord = outcome.words.length === 1;
  const answer = view.answer ?? '';
  return game.ui.results({
    headline: verdict.headline,
    detail,
    review: [
      isOneWord && !spelling ? blanks(board, view) : wordsPlayed(board, outcome),
      isOneWord ? [meaning.render(answer), meaningButton(board, answer)] : nothing,
    ],
    isReviewLong: hasReport(game),
    practice: practiceAfter(board, outcome),
    others: printButton(game, outcome, (printed) => verdictOf(board, printed)),
  });
}

function gauges(game: SpacemanContext): Content {
  const { view, timeLeft } = game;
  if (game.outcome) return nothing;
  const count = winningRun(game);
  const run = count > 0 ? figure(game.text('run'), count) : nothing;
  if (!view) return [run, game.ui.bestFigure()];
  const { round, rounds } = view;
  const place = rounds === 'streak' ? round : game.text('roundOf', { round, rounds });
  const clock = (left: number): TemplateResult =>
    html`<div role="timer" class=${left <= 10_000 ? 'urgent' : ''}>
      ${figure(game.text('time'), clockText(left))}
    </div>`;
  return [
    rounds === 1
      ? run
      : [
          figure(game.text('round'), place),
          isTest(game) ? nothing : figure(game.text('score'), view.score, 'score'),
        ],
    timeLeft === null ? nothing : clock(timeLeft),
    game.ui.bestFigure(),
  ];
}

/** The start screen shows a word that is nearly found. */
function nearlyFound(game: SpacemanContext): (string | null)[] {
  return examplePattern(game, (place) => place % 3 !== 2);
}

function opening(game: SpacemanContext): TemplateResult {
  return html`<div class="opening">
    ${exampleWord(game, nearlyFound(game))}
    <p class="tagline">${game.text('tagline')}</p>
    ${game.ui.startButtons(game.ui.settingButton('difficulty'))}
  </div>`;
}

/** What stands on the ground, under the scene. */
function foreground(board: WholeBoard, wait?: TemplateResult): Content {
  const { game } = board;
  const { view, outcome } = game;
  if (view && !outcome) {
    const isHidden = game.status === 'paused' && !view.answer;
    const [above, below] =
      wait || isHidden
        ? [wait, nothing]
        : [puzzle(board, view), board.spelling?.controls(board, view) ?? guessing(board, view)];
    return html`<div class="puzzle">${above}</div>
      <div class="deck keypad">${below}</div>`;
  }
  return html`<div class="deck">
    <div class="card">${wait ?? (view && outcome ? ending(board, view, outcome) : opening(game))}</div>
  </div>`;
}

/** `wait` stands in the place of a game whose interface has not come yet. */
export function stage(board: WholeBoard, wait?: TemplateResult): TemplateResult {
  const { game } = board;
  const { view, outcome } = game;
  const hasHostsArt = slotted(game.ui.root().host, 'art') !== null;
  function scene(): TemplateResult {
    const shown = view
      ? sceneOf(game, view)
      : { progress: shareShown(nearlyFound(game)), livesLeft: LIVES, result: null, answer: null };
    // Only a host's picture is told, since a change of these restyles all that is under them.
    const told = `--game-progress:${shown.progress};--game-lives:${shown.livesLeft}`;
    return html`<slot name="art" @slotchange=${game.ui.redraw} .style=${hasHostsArt ? told : ''}
      >${hasHostsArt ? nothing : launchSite(shown)}</slot
    >`;
  }
  function showAgain(): void {
    game.cues.stopMotion();
    if (view) game.cues.give(sceneCue(sceneOf(game, view)));
  }
  return html`<div class="game ${view && !outcome ? '' : 'resting'}">
    <div class="scene" part="scene">${game.cues.afterAnswer(scene)}</div>
    <div class="gauges">
      ${game.cues.afterAnswer(() => gauges(game))}
      ${outcome && !hasHostsArt ? tool(game.text('replayScene'), ICONS.again, showAgain, { kind: 'again' }) : nothing}
    </div>
    ${foreground(board, wait)}
  </div>`;
}
