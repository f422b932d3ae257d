import {
  chromeStyles,
  clockText,
  figure,
  GameElement,
  gameTexts,
  hostGame,
  optionProperties,
  pop,
  register,
  type Content,
  type GameContext,
} from '@orbit-arcade/elements/host';
import { css, html, type TemplateResult } from 'lit';
import { lanterns, OPTIONS, type Lanterns, type View } from './rules.js';

const texts = gameTexts({
  title: 'Lanterns',
  tagline: 'Light them all.',
  help: 'A press flips a lantern and its neighbours.\nLight them all in 90 seconds, in few presses.',
  size: 'Lanterns across',
  time: 'Time',
  presses: 'Presses',
  lantern: 'Row {row}, column {column}',
  dark: { zero: 'All lit!', one: '{count} lantern is dark', other: '{count} lanterns are dark' },
});

const styles = css`
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    gap: var(--gutter-4);
    padding: var(--gutter-3);
  }
  .board {
    display: grid;
    gap: var(--gutter-2);
    justify-self: center;
    width: min(85cqw, 55cqh);
  }
  .lantern {
    aspect-ratio: 1;
    border: 2px solid var(--line);
    border-radius: var(--corner);
    background: var(--panel);
  }
  .lantern[aria-pressed='true'] {
    background: var(--accent);
  }
`;

export class LanternsGame extends GameElement<Lanterns> {
  static override styles = [chromeStyles, styles];
  static override properties = optionProperties(OPTIONS);

  readonly #game: GameContext<Lanterns> = hostGame(this, {
    load: () => lanterns,
    options: OPTIONS,
    texts,
    sounds: { flip: [[520, 0, 0.1]] },
    summary: () => this.#summary(),
    onStep: ({ events }) => {
      if (events.some(({ type }) => type === 'flipped'))
        this.#game.cues.give({ say: this.#summary(), sound: 'flip', motions: [pop('.presses')] });
    },
  });

  override render(): TemplateResult {
    return this.#game.ui.frame({ stage: html`${this.#screen()}` });
  }

  #summary(): string {
    const { view } = this.#game;
    if (!view) return this.#game.text('tagline');
    return this.#game.text('dark', { count: view.lit.filter((isLit) => !isLit).length });
  }

  #screen(): Content {
    const { view, outcome, ui } = this.#game;
    if (view && !outcome) return this.#board(view);
    const opening = html`<div class="opening">
      <p class="tagline">${this.#summary()}</p>
      ${ui.startButtons()}
    </div>`;
    return html`<div class="card">${outcome ? ui.results({ headline: this.#summary() }) : opening}</div>`;
  }

  #board({ size, lit, presses }: View): Content {
    const game = this.#game;
    const buttons = lit.map(
      (isLit, place) =>
        html`<button
          class="lantern playable"
          ?data-focus=${place === 0}
          aria-label=${game.text('lantern', { row: Math.floor(place / size) + 1, column: (place % size) + 1 })}
          aria-pressed=${isLit}
          @click=${() => game.dispatch({ type: 'press', place })}
        ></button>`,
    );
    return html`<div class="figures">
        ${figure(game.text('time'), clockText(game.timeLeft ?? 0))}
        ${figure(game.text('presses'), presses, 'presses')}
      </div>
      <div class="board" .style=${`grid-template-columns: repeat(${size}, 1fr)`}>${buttons}</div>`;
  }
}

register('lanterns-game', LanternsGame);
