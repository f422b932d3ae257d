import type { SpacemanOutcome } from '@orbit-arcade/spaceman-core';
import { html, render, type TemplateResult } from 'lit';
import type { GameController } from '../shell/controller.js';

/** Capitals are easier to tell apart, but ß has none that people know. */
export function capital(letter: string): string {
  return letter === 'ß' || letter === 'ı' ? letter : letter.toUpperCase();
}

export function resultsTable(game: GameController, { words }: SpacemanOutcome): TemplateResult {
  return html`<table cellpadding="6">
    <tr>
      ${['round', 'result', 'misses'].map((name) => html`<th scope="col" align="left">${game.text(name)}</th>`)}
    </tr>
    ${words.map(
      ({ word, result, misses }) =>
        html`<tr>
          <td>${word}</td>
          <td>${result === 'won' ? '✓' : '✗'} ${game.text(result)}</td>
          <td>${misses.map(capital).join(' ')}</td>
        </tr>`,
    )}
  </table>`;
}

/** The printed page holds the answers, so it must not outlive its game. */
export function clearPrinted(game: GameController): void {
  game.host.shadowRoot?.querySelector('iframe')?.remove();
}

/** Prints the results alone, from a frame of their own, so that the host's page is not touched. */
export function printResults(game: GameController, outcome: SpacemanOutcome): void {
  clearPrinted(game);
  const frame = game.host.renderRoot.appendChild(
    Object.assign(document.createElement('iframe'), { title: game.text('results') }),
  );
  // A sandbox gives the frame another origin. Then only the whole page can be printed.
  const page = frame.contentDocument?.body;
  if (!page) return print();
  page.style.fontFamily = 'sans-serif';
  const sheet = html`<h1>${game.text('title')}</h1>
    <p>${game.text('pupilName')} ${new Date().toLocaleDateString()}</p>
    <p>${game.text('score')}: ${outcome.score}</p>
    ${resultsTable(game, outcome)}`;
  render(sheet, page);
  frame.contentWindow?.print();
}
