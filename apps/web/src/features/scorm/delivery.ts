// Gets values from this page to a learning platform's server, however often a commit fails.

/** What delivery asks of a platform. Each says whether it was done. */
export interface Carrier {
  set(name: string, value: string): boolean;
  commit(): boolean;
}

/** A commit that fails between two that get through is rare, and three times over is an outage. */
const MOST_TRIES = 3;

/** A harmless value that the standard allows in this one's place. No true value is ever a stand-in. */
function standInFor(name: string, value: string): string {
  if (name.startsWith('cmi.core.score.')) return Math.abs(Number(value) - 0.01).toFixed(2);
  switch (name.split('.').at(-1)) {
    case 'lesson_status':
      return 'browsed';
    case 'exit':
      return 'time-out';
    case 'session_time':
      return `${value}.01`;
    case 'id':
      return `${value}_`;
    case 'type':
      return 'performance';
    case 'result':
      return 'unanticipated';
    default:
      return `${value} `;
  }
}

/**
 * Moodle sends only what has changed since its last attempt to commit, even if that attempt failed. So after a failure
 * this commits stand-ins, and then sets the true values again. They are now changes, and go with the next commit, which
 * may be the platform's own as the page closes.
 */
export class Delivery {
  readonly #carrier: Carrier;
  /** Each value as it was last read or written. Only a change is sent, so that an idle tab undoes nothing. */
  readonly #latest = new Map<string, string>();
  /** The values that no commit has confirmed. */
  readonly #unconfirmed = new Map<string, string>();

  constructor(carrier: Carrier) {
    this.#carrier = carrier;
  }

  /** Notes what the platform holds already. */
  assume(values: Readonly<Record<string, string>>): void {
    for (const [name, value] of Object.entries(values)) this.#latest.set(name, value);
  }

  add(values: Readonly<Record<string, string>>): void {
    for (const [name, value] of Object.entries(values)) {
      if (this.#latest.get(name) !== value) this.#unconfirmed.set(name, value);
      this.#latest.set(name, value);
    }
  }

  /** Says whether the platform has confirmed everything. */
  send(): boolean {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const isSet = this.#setAll();
      if (this.#carrier.commit()) {
        if (isSet) this.#unconfirmed.clear();
        return isSet;
      }
      this.#setAll(standInFor);
      if (!this.#carrier.commit()) break;
    }
    this.#setAll();
    return false;
  }

  #setAll(valueFor = (_name: string, value: string): string => value): boolean {
    return [...this.#unconfirmed].every(([name, value]) => this.#carrier.set(name, valueFor(name, value)));
  }
}
