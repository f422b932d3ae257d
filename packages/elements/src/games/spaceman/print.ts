// A game's results on paper, with the practice that followed it.
import type { SpacemanOutcome } from '@orbit-arcade/spaceman-core';
import { html, nothing, render } from 'lit';
import { button, type Content } from '../../host/index.js';
import type { SpacemanContext } from './board/descriptions.js';
import { isWork, wordTable } from './report.js';

/** How a game went, in a line or two. */
type Describe = (outcome: SpacemanOutcome) => { headline: string; detail?: string };

/** By seed: the last game that was not practice, and then each practice of it. */
const sittings = new WeakMap<SpacemanContext, Map<string, SpacemanOutcome>>();

function noteEnding(game: SpacemanContext, outcome: SpacemanOutcome): SpacemanOutcome[] {
  const sitting = (game.isPractice && sittings.get(game)) || new Map<string, SpacemanOutcome>();
  sittings.set(
    game,
    sitting.set(`${game.current?.state.seed ?? ''} ${outcome.words.length} ${game.isPractice}`, outcome),
  );
  return [...sitting.values()];
}

/** The player's own way of writing dates, if that is in the game's language. */
function dateLanguage({ language: { shown } }: SpacemanContext): string {
  return navigator.languages.find((each) => each.startsWith(shown)) ?? shown;
}

/** Prints the results alone, from a frame of their own, so that the host's page is not touched. */
function printResults(
  game: SpacemanContext,
  [outcome, ...practices]: SpacemanOutcome[],
  describe: Describe,
): void {
  game.ui.root().querySelector('iframe')?.remove();
  const frame = game.ui
    .root()
    .appendChild(Object.assign(document.createElement('iframe'), { title: game.text('results') }));
  // A sandbox gives the frame another origin. Then only the whole page can be printed.
  const page = frame.contentDocument?.body;
  if (!page || !outcome) return print();
  page.style.fontFamily = 'sans-serif';
  const caption = game.ui
    .root()
    .querySelector<HTMLSlotElement>('slot[name=caption]')
    ?.assignedNodes()[0]?.textContent;
  const { headline, detail } = describe(outcome);
  const sheet = html`<h1>${game.text('title')}${caption?.trim() ? `: ${caption}` : ''}</h1>
    <p>${game.text('pupilName')} ${new Date().toLocaleDateString(dateLanguage(game))}</p>
    <p>${headline}</p>
    <p>${detail}</p>
    <p>${game.text('score')}: ${outcome.score}</p>
    ${wordTable(game, outcome)}
    ${practices.map(
      (practice) =>
        html`<h2>${game.text('practise')}</h2>
          ${wordTable(game, practice)}`,
    )}`;
  render(sheet, page);
  frame.contentWindow?.print();
}

export function printButton(game: SpacemanContext, outcome: SpacemanOutcome, describe: Describe): Content {
  const outcomes = noteEnding(game, outcome);
  return isWork(game)
    ? button(game.text('print'), () => printResults(game, outcomes, describe), { kind: 'quiet' })
    : nothing;
}
