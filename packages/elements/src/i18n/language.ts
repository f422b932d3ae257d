import type { LitElement, ReactiveController } from 'lit';
import { formatMessage, isMessage, type Message, type Values } from './format.js';
import { loadTranslation, type Translations } from './translations.js';

type NamedMessages = Readonly<Record<string, Message>>;

/** A game's messages in one language. A set beside `messages` stands in for some of them, in one kind of game. */
type MessageSets = Readonly<Record<string, NamedMessages>>;

/** A game's own texts. */
export interface GameTexts {
  readonly english: MessageSets;
  readonly translations: Translations<MessageSets>;
  /** The name of the set that stands in front of `messages` now, if one does. */
  variant?(): string | undefined;
  /** The texts of a part that is fetched later, while they stand in front of these. */
  inFront?(): Language | undefined;
  /** For a text that is a special case of another, the other's name. A host's text for that covers both. */
  readonly broaderNames?: Readonly<Record<string, string>>;
}

type Host = LitElement & { readonly messages: object | undefined };

/** The language of the nearest element that names one, across shadow roots. */
function languageAround(element: Element | undefined): string {
  if (!element) return 'en';
  const named = element.closest('[lang]')?.getAttribute('lang');
  return named ?? languageAround((element.getRootNode() as Partial<ShadowRoot>).host);
}

/** A host's `lang` can be anything. */
export function validTag(language: string): string {
  try {
    return Intl.getCanonicalLocales(language)[0] ?? 'en';
  } catch {
    return 'en';
  }
}

/** Follows the nearest `lang`, and fetches its translation. Without one, or if that fails, a game is in English. */
export class Language implements ReactiveController {
  /** The host's language, such as `pt-BR`. */
  around = '';
  /** Settles when the texts are in the host's language. */
  loaded: Promise<unknown> | undefined;
  readonly #host: Host;
  readonly #texts: GameTexts;
  #translation: MessageSets | undefined;
  #observer: MutationObserver | undefined;

  constructor(host: Host, texts: GameTexts) {
    this.#texts = texts;
    this.#host = host;
    host.addController(this);
  }

  /** The language that the game's own texts are in, such as `pt`. */
  get shown(): string {
    return this.#translation ? this.around.slice(0, 2) : 'en';
  }

  /** A text by its name: the host's if it has given one, or else the game's own. */
  text(name: string, values: Values): string {
    const given = Object(this.#host.messages) as Readonly<Record<string, unknown>>;
    const replaced = given[name] ?? given[this.#texts.broaderNames?.[name] ?? name];
    if (isMessage(replaced)) return formatMessage(replaced, values, validTag(this.around));
    return formatMessage(this.#find(name) ?? name, values, this.shown);
  }

  #find(name: string): Message | undefined {
    const inFront = this.#texts.inFront?.();
    const sets = this.#translation ?? this.#texts.english;
    return (
      (inFront && inFront.#find(name)) ?? sets[this.#texts.variant?.() ?? '']?.[name] ?? sets.messages?.[name]
    );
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
    const translation = await loadTranslation(this.#texts.translations, language);
    if (language !== this.around) return;
    this.#translation = translation;
    this.#host.requestUpdate();
  }
}
