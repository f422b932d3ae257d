import { dateOf, untilTomorrow } from './dates.js';
import { Store } from './store.js';

/** Timers stand still while a device sleeps, so one timer for midnight would be late. */
const LONGEST_WAIT = 30_000;

/** The date on the player's calendar. It changes at midnight. */
export const today = new Store(dateOf(new Date()));

/** Counts the minutes, for whatever shows the time. */
export const minutes = new Store(0);

let timer: ReturnType<typeof setTimeout> | undefined;

function check(): void {
  const now = new Date();
  clearTimeout(timer);
  timer = setTimeout(check, Math.min(untilTomorrow(now), LONGEST_WAIT));
  today.set(dateOf(now));
  minutes.set(Math.floor(now.getTime() / 60_000));
}

check();
document.addEventListener('visibilitychange', check);
