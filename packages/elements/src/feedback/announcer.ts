import type { LitElement } from 'lit';
import { emitNotice } from '../lifecycle/emit.js';
import type { Notice } from '../lifecycle/events.js';

const BRIEF_TIME = 1800;
const READING_TIME = 4500;

export interface NoticeStyle {
  /** Whether it is good news, which is shown in the accent colour. */
  readonly isGood?: boolean;
  /** Whether it is a sentence, which needs a row of its own and time to be read. Any other shows only its title. */
  readonly isLong?: boolean;
  /** Whether it follows the notice on show, and does not replace it. */
  readonly waits?: boolean;
}

type ShownNotice = Notice<string> & NoticeStyle;

/** Notices that take turns in one place. */
class NoticeQueue {
  /** The first is on show. */
  notices: ShownNotice[] = [];
  readonly #host: LitElement;
  readonly #turn: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement, turn: number) {
    this.#host = host;
    this.#turn = turn;
  }

  add(notice: ShownNotice): void {
    if (notice.waits && this.notices.length > 0) this.notices.push(notice);
    else this.#show([notice]);
  }

  clear(): void {
    this.#show([]);
  }

  #show(notices: ShownNotice[]): void {
    clearTimeout(this.#timer);
    this.notices = notices;
    if (notices.length > 0) this.#timer = setTimeout(() => this.#show(notices.slice(1)), this.#turn);
    this.#host.requestUpdate();
  }
}

/** Tells the player what has happened: in a live region for a screen reader, and in notices for everyone. */
export class Announcer {
  /** What the live region holds. */
  announcement = '';
  /** The notices that nobody cancelled. */
  readonly brief: NoticeQueue;
  readonly long: NoticeQueue;
  readonly #host: LitElement;
  #isNew = false;

  constructor(host: LitElement) {
    this.#host = host;
    this.brief = new NoticeQueue(host, BRIEF_TIME);
    this.long = new NoticeQueue(host, READING_TIME);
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

  notify(notice: ShownNotice): void {
    const { kind, title, text } = notice;
    this.announce(`${title} ${text}`.trim());
    if (!emitNotice(this.#host, { kind, title, text }) || !this.#host.isConnected) return;
    (notice.isLong ? this.long : this.brief).add(notice);
  }

  /** Empties the live region, whose last words would otherwise stay there to be read. */
  forget(): void {
    if (!this.#isNew) this.announcement = '';
  }

  hush(): void {
    this.brief.clear();
    this.long.clear();
  }
}
