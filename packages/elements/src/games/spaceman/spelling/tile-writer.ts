import { tilesOf, type Spaceman, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { loadFonts } from '../../../chrome/fonts.js';
import { tool } from '../../../design/button.js';
import { button, pop, shake, type Content, type MoveResultOf } from '../../../host/index.js';
import { icon, ICONS } from '../../../design/icon.js';
import { unmarked } from '../../../i18n/game-words.js';
import type { Board, Says } from '../board/board.js';
import { clueLine } from '../board/clue.js';
import { isTest } from '../board/descriptions.js';
import { charactersIn, describeWord, soFar } from './descriptions.js';
import type { Dictation } from './dictation.js';
import { drawMarks, lastMarks, sayCharacter } from './marks.js';
import type { SpellingContext } from './messages/index.js';
import { progressOf, shownWord, uncover, write } from './progress.js';
import { taughtFont } from './taught-font.js';
import { passButton, wholeWord, type Writer } from './writer.js';

const EYE = 'M2 12q10-13 20 0Q12 25 2 12M12 9.5a2.5 2.5 0 1 0 .01 0';
const FINGER = 'M9 14V4.5a1.75 1.75 0 0 1 3.5 0V10l5.5 1q2 .5 1.7 2.5L18.5 21H10l-5-6q1.5-2.5 4 .5';
const TICK = 'M4 13l5 5L20 6';
const PICTURES = { lookAtIt: EYE, lookAgain: EYE, makeIt: FINGER, tryOnceMore: ICONS.again, copyIt: FINGER };

/**
 * Building a word from tiles, for a child who cannot read yet. Each step has a picture, a few words and a voice, and one
 * big button, which stays in its place, leads on from all of them.
 */
export class TileWriter implements Writer {
  readonly #game: SpellingContext;
  readonly #dictation: Dictation;
  /** The places of the tiles that were tapped, in order. It only says which of two alike has gone. */
  #tapped: number[] = [];

  constructor(game: SpellingContext, dictation: Dictation) {
    this.#game = game;
    this.#dictation = dictation;
    void loadFonts([['ArcadeTaught', taughtFont, '800']]);
  }

  give(view: SpacemanView): void {
    this.#dictation.readOut();
    // With no voice, that has had the word shown.
    const now = this.#game.view ?? view;
    const step = this.#isLooking(now) ? 'tapButton' : 'tapTiles';
    this.#dictation.instruct(`${this.#game.text(this.#stepOf(now))}. ${this.#game.text(step)}`, {
      after: true,
    });
  }

  onDecided({ result }: SpacemanView): void {
    const game = this.#game;
    const praise = isTest(game) ? '' : game.text(result === 'won' ? 'wellDone' : 'explosion');
    this.#dictation.instruct(`${praise} ${game.text(game.outcome ? 'allDone' : 'tapButton')}`.trim());
  }

  key(event: KeyboardEvent): void {
    const { view } = this.#game;
    const used = this.#used;
    const place = this.#tiles.findIndex(
      (tile, at) => !used.includes(at) && tile.toLowerCase() === event.key.toLowerCase(),
    );
    if (!view || this.#isLooking(view)) return;
    if (event.key === 'Backspace') this.#takeBack();
    else if (place >= 0) this.#place(place);
    else return;
    event.preventDefault();
  }

  /** After a slip, a word that was looked at is shown again. It is already marked as not known. */
  answerStep({ events, refused }: MoveResultOf<Spaceman>): Says | undefined {
    const game = this.#game;
    const isSlip = events.some(({ type }) => ['misspelled', 'copy'].includes(type));
    if (!game.view || (!isSlip && refused !== 'already-tried' && refused !== 'not-copied')) return undefined;
    uncover(game);
    game.cues.give({ say: describeWord(game, game.view), sound: 'miss', later: [shake('.marks')] });
    if (game.status === 'watching') return undefined;
    this.#dictation.instruct(game.text(this.#stepOf(game.view)));
    this.#dictation.repeatWord();
    if (this.#isLooking(game.view)) this.#dictation.instruct(game.text('tapButton'), { after: true });
    return undefined;
  }

  puzzle({ says }: Board, view: SpacemanView): TemplateResult {
    const game = this.#game;
    const [word, step, marks] = [shownWord(game, view), this.#stepOf(view), lastMarks(game)];
    const showsMarks = marks && !view.spelling?.isCopying && (word !== null || view.spelling?.cue !== 'look');
    return html`<p class="says step taught">
        ${icon(PICTURES[step])}${unmarked(says?.text ?? game.text(step))}
        ${isTest(game) && !this.#isLooking(view) ? passButton(game, 'quiet') : nothing}
      </p>
      ${view.spelling?.cue === 'clue' ? clueLine(game, view) : nothing}
      ${showsMarks ? html`<div class="taught">${drawMarks(game, marks)}</div>` : nothing}
      ${word ? wholeWord(game, word) : nothing}
      ${this.#isLooking(view) ? this.#whyShown() : this.#holders(view)}`;
  }

  /** The tiles keep their room while the word is on show, so that nothing jumps. */
  controls(_: Board, view: SpacemanView): Content {
    const game = this.#game;
    const isBuilding = !view.answer && !this.#isLooking(view);
    const used = this.#used;
    const tiles = this.#tiles.map(
      (tile, place) =>
        html`<button
          part="key"
          class="key playable"
          aria-label=${unmarked(sayCharacter(game, tile))}
          aria-disabled=${used.includes(place)}
          @click=${() => this.#place(place)}
        >
          ${tile}
        </button>`,
    );
    const canHear = !view.answer && this.#dictation.voiceFor(view.language);
    return html`<div
        class="tiles taught"
        role="group"
        aria-label=${game.text('keys')}
        lang=${view.language}
        translate="no"
        ?inert=${!isBuilding}
        .style=${`--tiles:${tiles.length}`}
      >
        ${tiles}
      </div>
      <div class="tile-tools live">
        <span ?inert=${!canHear}>${tool(game.text('hear'), ICONS.soundOn, () => this.give(view))}</span>
        ${this.#bigButton(view)}
        <span ?inert=${!isBuilding}>${tool(game.text('erase'), ICONS.erase, () => this.#takeBack())}</span>
      </div>`;
  }

  get #tiles(): string[] {
    const state = this.#game.current?.state;
    return state ? tilesOf(state) : [];
  }

  /** The place of the tile for each character that has been put down. */
  get #used(): number[] {
    const tiles = this.#tiles;
    const used: number[] = [];
    for (const [step, character] of charactersIn(progressOf(this.#game).draft).entries()) {
      const places = [this.#tapped[step] ?? 0, ...tiles.keys()];
      used.push(places.find((place) => tiles[place] === character && !used.includes(place)) ?? -1);
    }
    return used;
  }

  #isLooking(view: SpacemanView): boolean {
    return !view.spelling?.isCopying && !!shownWord(this.#game, view);
  }

  #stepOf(view: SpacemanView): keyof typeof PICTURES {
    const hasSlipped = !!view.spelling?.wrong.length;
    if (view.spelling?.isCopying) return 'copyIt';
    if (this.#isLooking(view)) return hasSlipped ? 'lookAgain' : 'lookAtIt';
    return hasSlipped && view.spelling.cue !== 'look' ? 'tryOnceMore' : 'makeIt';
  }

  #place(place: number): void {
    const game = this.#game;
    const used = this.#used;
    const length = game.view?.pattern.length ?? 0;
    if (used.includes(place)) return;
    if (used.length >= length) return game.cues.give({ say: soFar(game), motions: [shake('.holders')] });
    this.#tapped = [...used, place];
    write(game, progressOf(game).draft + (this.#tiles[place] ?? ''));
    const isFull = this.#tapped.length === length;
    game.cues.give({ say: soFar(game), motions: [pop(isFull ? '.big' : '.holders .newest')] });
    if (isFull) this.#dictation.instruct(game.text('tapButton'));
  }

  #takeBack(): void {
    const game = this.#game;
    write(game, charactersIn(progressOf(game).draft).slice(0, -1).join(''));
    game.cues.give({ say: soFar(game) });
  }

  #cover(): void {
    const game = this.#game;
    write(game, '');
    // What was last said spells the word out.
    game.cues.forgetSpeech();
    game.cues.give({ say: game.text('tapTiles') });
    this.#dictation.instruct(`${game.text('makeIt')}.`);
    this.#dictation.repeatWord();
    this.#dictation.instruct(game.text('tapTiles'), { after: true });
  }

  /** A word that is not whole yet is not handed in, so an early tap costs nothing. */
  #check(view: SpacemanView): void {
    const game = this.#game;
    const { draft } = progressOf(game);
    if (charactersIn(draft).length === view.pattern.length)
      return game.dispatch({ type: 'spell', text: draft });
    game.cues.give({ say: `${soFar(game)} ${game.text('tapTiles')}`, motions: [shake('.tiles')] });
    this.#dictation.instruct(game.text('tapTiles'));
  }

  #bigButton(view: SpacemanView): TemplateResult {
    const game = this.#game;
    const draw = (label: string, path: string, press: () => void, kind = ''): TemplateResult =>
      button(html`${icon(path)}<span class="unseen">${label}</span>`, press, {
        kind: `main starts big waits ${kind}`,
        focus: true,
      });
    if (view.answer) return draw(game.text('nextWord'), ICONS.arrow, () => game.dispatch({ type: 'next' }));
    if (this.#isLooking(view)) return draw(game.text('cover'), ICONS.arrow, () => this.#cover());
    const isWhole = this.#used.length === view.pattern.length;
    return draw(game.text('check'), TICK, () => this.#check(view), isWhole ? '' : 'not-yet');
  }

  /** For the adult. */
  #whyShown(): Content {
    const game = this.#game;
    return game.options?.cue === 'listen' && game.status !== 'watching'
      ? html`<p class="soft">${game.text('noVoice')}</p>`
      : nothing;
  }

  #holders(view: SpacemanView): TemplateResult {
    const game = this.#game;
    const written = charactersIn(progressOf(game).draft);
    return html`<p
      class="holders taught"
      part="attempt"
      role="img"
      aria-label=${unmarked(soFar(game))}
      lang=${view.language}
      translate="no"
      dir=${view.isRightToLeft ? 'rtl' : 'ltr'}
      .style=${`--across:${view.pattern.length}`}
    >
      ${view.pattern.map((_, place) => html`<b class=${place === written.length - 1 ? 'newest' : ''}>${written[place]}</b>`)}
    </p>`;
  }
}
