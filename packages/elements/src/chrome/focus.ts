import type { LitElement, ReactiveController } from 'lit';

/**
 * Keeps focus inside a game that has it. When the focused control goes away, or after `moveOn`, focus goes to
 * the visible element marked `data-focus`. A game that does not have focus never takes it.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #hadFocus = false;
  #wanted: Element | 'marked' | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  moveOn(target?: Element | null): void {
    this.#wanted = target ?? 'marked';
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.#host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const wanted = this.#wanted;
    this.#wanted = undefined;
    if (!root || !this.#hadFocus) return;
    const isShown = (element: unknown): element is HTMLElement =>
      element instanceof HTMLElement && element.isConnected && !element.closest('[inert], [hidden]');
    if (!wanted && isShown(root.activeElement)) return;
    const targets = [wanted, ...root.querySelectorAll('[data-focus]'), root.querySelector('.box')];
    targets.find(isShown)?.focus({ preventScroll: true });
  }
}
