import type { LitElement, ReactiveController } from 'lit';
import type { Translation } from '../languages/translation.js';

async function translationInto(language: string): Promise<Translation | undefined> {
  if (/^en\b/.test(language)) return undefined;
  return (await import('../languages/index.js')).translationInto(language);
}

/** The language of the nearest element that names one, across shadow roots. */
function languageAround(element: Element | undefined): string {
  if (!element) return 'en';
  const named = element.closest('[lang]')?.getAttribute('lang');
  return named ?? languageAround((element.getRootNode() as Partial<ShadowRoot>).host);
}

/** Follows the nearest `lang`, and fetches its translation. Without one, or if that fails, a game is in English. */
export class Language implements ReactiveController {
  /** The host's language, such as `pt-BR`. */
  around = '';
  texts: Translation | undefined;
  /** Settles when `texts` is as the host's language has it. */
  loaded: Promise<unknown> | undefined;
  readonly #host: LitElement;
  #observer: MutationObserver | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The language that the game's own texts are in, such as `pt`. */
  get shown(): string {
    return this.texts ? this.around.slice(0, 2) : 'en';
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#follow());
    for (const root of [document, this.#host.getRootNode()])
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #follow(): void {
    const around = languageAround(this.#host);
    if (around !== this.around) this.loaded = this.#load((this.around = around));
  }

  async #load(language: string): Promise<void> {
    const texts = await translationInto(language).catch(() => undefined);
    if (language !== this.around) return;
    this.texts = texts;
    this.#host.requestUpdate();
  }
}
