import { isBusy, type Popups } from '../ui/alerts.js';

const FLASH_TIME = 1800;

/** A game's verdicts, each on show for a moment. */
export class Flashes {
  readonly #waiting: (() => void)[] = [];
  #hide: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** It replaces the one on show, unless it `waits` for that. */
  show(
    popups: Popups,
    { title, kind }: { title: string; kind: string },
    place: HTMLElement,
    waits: boolean,
  ): void {
    if (waits && this.#hide)
      return void this.#waiting.push(() => this.show(popups, { title, kind }, place, false));
    clearTimeout(this.#timer);
    // An alert that must be read has the one popup now.
    this.#hide = isBusy() ? undefined : popups.flash(title, kind, place);
    this.#timer = setTimeout(() => this.#next(), FLASH_TIME);
  }

  clear(): void {
    this.#waiting.length = 0;
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#timer);
    this.#hide?.();
    this.#hide = undefined;
    this.#waiting.shift()?.();
  }
}
