import type { LitElement, ReactiveController } from 'lit';
import { nextPaint } from '../feedback/next-paint.js';
import type { Language } from '../i18n/language.js';

/** A family name, its file and its weight. The names are our own, so that they cannot restyle a host's text. */
export type Font = readonly [family: string, file: () => URL, weight?: string];

/** The text face, and that of the games' names. */
const SHARED_FONTS: readonly Font[] = [
  ['ArcadeText', () => new URL('../../fonts/nunito-latin-500-normal.woff2', import.meta.url), '500'],
  ['ArcadeText', () => new URL('../../fonts/nunito-latin-800-normal.woff2', import.meta.url), '800'],
  ['ArcadeTitle', () => new URL('../../fonts/bungee-inline-latin-400-normal.woff2', import.meta.url)],
];
export const TILE_FONT: Font = [
  'ArcadeTile',
  () => new URL('../../fonts/luckiest-guy-latin-400-normal.woff2', import.meta.url),
];
export const SCREEN_FONT: Font = [
  'ArcadeScreen',
  () => new URL('../../fonts/orbitron-latin-500-normal.woff2', import.meta.url),
];

/** How long a game waits to be drawn in its own fonts, and in its host's language, before it makes do. */
const FONT_TIMEOUT = 400;
const TEXT_TIMEOUT = 3000;

function within(time: number, task: unknown): Promise<unknown> {
  return Promise.race([task, new Promise((done) => setTimeout(done, time))]);
}

/** A shadow root cannot declare fonts, so they go to the document. Never rejects. */
export function loadFonts(fonts: readonly Font[]): Promise<unknown> {
  const loads = fonts.map(async ([family, file, weight = 'normal']) => {
    const face =
      [...document.fonts].find((known) => known.family === family && known.weight === weight) ??
      new FontFace(family, `url("${file().href}")`, { weight, display: 'swap' });
    if (!document.fonts.has(face)) document.fonts.add(face);
    await face.load();
  });
  return Promise.allSettled(loads);
}

/** Holds a game's first drawing back until its fonts and texts have come, so that nothing jumps. */
export class FirstPaint implements ReactiveController {
  hasFonts = false;
  readonly #host: LitElement;
  readonly #fonts: readonly Font[];
  readonly #language: Language;
  #painted: Promise<void> | undefined;

  constructor(host: LitElement, language: Language, fonts: readonly Font[] = []) {
    this.#language = language;
    this.#host = host;
    this.#fonts = [...SHARED_FONTS, ...fonts];
    host.addController(this);
  }

  /** Settles once the box has been drawn, or at once for an element that is not in a page. */
  get done(): Promise<void> {
    return this.#painted ?? Promise.resolve();
  }

  hostConnected(): void {
    this.#painted ??= this.#paint();
  }

  async #paint(): Promise<void> {
    await within(FONT_TIMEOUT, loadFonts(this.#fonts));
    await within(TEXT_TIMEOUT, this.#language.loaded);
    this.hasFonts = true;
    this.#host.requestUpdate();
    await nextPaint(this.#host);
  }
}
