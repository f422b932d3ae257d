// The sheets that a list gives. Each begins a page.
import { table } from '@orbit-arcade/elements/design';
import { sentences } from '@orbit-arcade/elements/i18n';
import {
  acceptedAnswers,
  clueToShow,
  hasUsableClue,
  type SpacemanOptions,
} from '@orbit-arcade/spaceman-core';
import { html, type TemplateResult } from 'lit';
import { paperText } from './messages/index.js';
import { wordSearches } from './word-search.js';

const TRIES = [1, 2, 3];
const BLANKS = /_{2,}/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export interface PrintedList {
  readonly title: string;
  readonly options: SpacemanOptions & Required<Pick<SpacemanOptions, 'words'>>;
}

export const SHEETS = ['practice', 'script', 'answers', 'search', 'solution'] as const;
export type SheetName = (typeof SHEETS)[number];

function sheet(
  name: SheetName,
  { title, options }: PrintedList,
  content: unknown,
  blanks: readonly string[] = [],
): TemplateResult {
  return html`<section class="paper ${name}" .style=${`--words:${options.words.length}`}>
    <h2><bdi>${title}</bdi> <span>${paperText[name]}</span></h2>
    <p class="blanks">${blanks.map((label) => html`<span>${label}</span>`)}</p>
    ${content}
  </section>`;
}

function wordIn({ options }: PrintedList, word: string): TemplateResult {
  return html`<bdi lang=${options.language} translate="no">${word}</bdi>`;
}

function practice(list: PrintedList): TemplateResult {
  const rows = list.options.words.map(({ word }) => [wordIn(list, word), ...TRIES.map(() => '')]);
  const headings = [paperText.word, ...TRIES.map((number) => paperText.attempt({ number }))];
  return sheet('practice', list, table(paperText.howToPractise, headings, rows), [
    paperText.name,
    paperText.date,
  ]);
}

/** A sentence that was typed with a gap is read whole, unless the word is what is being asked for. */
function script(list: PrintedList): TemplateResult {
  const { words, cue, capitals } = list.options;
  const isClued = cue === 'clue';
  const items = words.map((entry) => {
    const clue = isClued
      ? hasUsableClue(entry)
        ? clueToShow(entry)
        : paperText.sayIt
      : entry.clue?.replace(BLANKS, () => entry.word);
    const parts = [
      html`<b>${wordIn(list, acceptedAnswers(entry, list.options).join(' / '))}</b>`,
      html`<bdi>${clue}</bdi>`,
    ];
    return html`<li><p>${isClued ? parts.reverse() : parts}</p></li>`;
  });
  const how = sentences(
    isClued ? paperText.howToReadClues : paperText.howToRead,
    capitals && paperText.capitalsCount,
  );
  return sheet(
    'script',
    list,
    html`<p>${how}</p>
      <ol>
        ${items}
      </ol>`,
  );
}

/** A list's title may name its pattern, or hold one of its words, so this sheet has none. */
function answers(list: PrintedList): TemplateResult {
  const { words } = list.options;
  return sheet(
    'answers',
    { ...list, title: '' },
    html`<ol>
        ${words.map(() => html`<li></li>`)}
      </ol>
      <p class="total">${paperText.score} <span></span> / ${words.length}</p>`,
    [paperText.name, paperText.date],
  );
}

/** Making them takes a moment, and a page draws each sheet many times. */
const searches = new WeakMap<PrintedList, ReturnType<typeof wordSearches>>();

export function searchesOf(list: PrintedList): ReturnType<typeof wordSearches> {
  const found =
    searches.get(list) ??
    wordSearches(
      list.options.words.map(({ word }) => word),
      list.options.language,
    );
  searches.set(list, found);
  return found;
}

function search(list: PrintedList, name: 'search' | 'solution'): TemplateResult[] {
  const isSolved = name === 'solution';
  return searchesOf(list).puzzles.map(({ words, rows }) => {
    const grid = rows.map(
      (row) =>
        html`<tr>
          ${row.map(({ letter, isOfWord }) => html`<td class=${isSolved && isOfWord ? 'found' : ''}>${letter}</td>`)}
        </tr>`,
    );
    const content = html`<p>${paperText.howToSearch}</p>
      <table
        class="letters"
        lang=${list.options.language}
        translate="no"
        dir=${RIGHT_TO_LEFT.test(words.join()) ? 'rtl' : 'ltr'}
        .style=${`--size:${rows.length}`}
      >
        <tbody>
          ${grid}
        </tbody>
      </table>
      <ul>
        ${words.map((word) => html`<li>${wordIn(list, word)}</li>`)}
      </ul>`;
    return sheet(name, list, content, isSolved ? [] : [paperText.name, paperText.date]);
  });
}

export function drawSheet(name: SheetName, list: PrintedList): unknown {
  if (name === 'search' || name === 'solution') return search(list, name);
  return { practice, script, answers }[name](list);
}
