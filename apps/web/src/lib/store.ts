import type { ReactiveControllerHost } from 'lit';

/** Something that changes. `subscribe` returns a function that unsubscribes. */
export interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** A value that several parts of a page share. */
export class Store<T> implements Subscribable {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  /** Tells the subscribers, unless the value is the same. */
  set(value: T): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** Subscribes until a signal is aborted. */
export function subscribeUntil(source: Subscribable, listener: () => void, signal: AbortSignal): void {
  if (!signal.aborted) signal.addEventListener('abort', source.subscribe(listener));
}

/** Subscribes a Lit element for as long as it is in the page. By default a change draws it again. */
export function subscribeWhileConnected(
  host: ReactiveControllerHost,
  sources: readonly Subscribable[],
  listener = (): void => host.requestUpdate(),
): void {
  let subscriptions: (() => void)[] = [];
  host.addController({
    hostConnected() {
      subscriptions = sources.map((source) => source.subscribe(listener));
    },
    hostDisconnected() {
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  });
}
