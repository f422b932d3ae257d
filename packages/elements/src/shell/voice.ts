import type { LitElement } from 'lit';
import type { SharedProperties } from './attributes.js';
import { emit, type Notice } from './events.js';
import { format, languageAround, SHARED_MESSAGES, type Message, type Values } from './messages.js';

const VERDICT_TIME = 1500;
const NOTICE_TIME = 4500;

function isMessage(given: unknown): given is Message {
  const forms = typeof given === 'object' && given && 'other' in given ? Object.values(given) : [given];
  return forms.every((form) => typeof form === 'string');
}

/** Everything that a game says: its texts, its live announcements and its notices. */
export class Voice {
  /** What the live region holds. */
  announcement = '';
  /** Notices that nobody cancelled. The first is on show. */
  notices: Notice[] = [];
  readonly #host: LitElement & SharedProperties;
  readonly #defaults: Readonly<Record<string, Message>>;
  #isNew = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement & SharedProperties, messages: Readonly<Record<string, Message>>) {
    this.#host = host;
    this.#defaults = { ...SHARED_MESSAGES, ...messages };
  }

  text(name: string, values: Values = {}): string {
    const replaced = (this.#host.messages as Record<string, unknown> | undefined)?.[name];
    if (isMessage(replaced)) return format(replaced, values, () => languageAround(this.#host));
    return format(this.#defaults[name] ?? name, values, () => 'en');
  }

  /** What is said within one task becomes one announcement. */
  announce(text: string): void {
    // A live region is silent if its text does not change, so a repeat gets an unseen mark.
    if (this.#isNew) this.announcement += ` ${text}`;
    else this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.#isNew = true;
    queueMicrotask(() => (this.#isNew = false));
    this.#host.requestUpdate();
  }

  notify(notice: Notice): void {
    this.announce(`${notice.title} ${notice.text}`.trim());
    if (!emit(this.#host, 'game-notice', notice) || !this.#host.isConnected) return;
    if (notice.kind === 'new-best' && this.notices.length > 0) this.notices.push(notice);
    else this.#show([notice]);
  }

  hush(): void {
    this.#show([]);
  }

  #show(notices: Notice[]): void {
    clearTimeout(this.#timer);
    this.notices = notices;
    const [first] = notices;
    const time = first?.text || first?.kind === 'storage' ? NOTICE_TIME : VERDICT_TIME;
    if (first) this.#timer = setTimeout(() => this.#show(this.notices.slice(1)), time);
    this.#host.requestUpdate();
  }
}
