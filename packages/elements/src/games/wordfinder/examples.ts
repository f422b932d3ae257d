// Pictures of play, for the start screen and for How to play.
import { html, type TemplateResult } from 'lit';
import type { Content } from '../../host/index.js';
import { icon, ICONS } from '../../design/icon.js';
import type { WordfinderContext } from './descriptions.js';

const EMPTY_HOLDER = html`<span class="holder"></span>`;

function tile(letter: string, kind: string): TemplateResult {
  return html`<span class=${kind}><span class="face">${letter.toUpperCase()}</span></span>`;
}

/** The game's name as a game under way: one word is laid, and a tile of the other is picked. */
export function logo(game: WordfinderContext): TemplateResult {
  const [laid = '', ...others] = game.text('logo').split(' ');
  const rack = others.map(
    (word) =>
      html`<p>${Array.from(word, (letter, place) => tile(letter, place === 0 ? 'tile picked' : 'tile'))}</p>`,
  );
  return html`<div class="logo" translate="no" aria-hidden="true">
    <p>${Array.from(laid, (letter) => tile(letter, 'holder'))}${EMPTY_HOLDER}</p>
    ${rack}
  </div>`;
}

export function examples(game: WordfinderContext): Content[] {
  const letters = Array.from(game.text('example'));
  return [
    letters.map((letter) => tile(letter, 'holder')),
    [
      tile(letters[0] ?? '', 'tile picked'),
      icon(ICONS.arrow),
      tile(letters[0] ?? '', 'holder'),
      EMPTY_HOLDER,
    ],
    html`${icon(ICONS.keyboard)}<b>${game.text('example')}</b>`,
  ];
}
