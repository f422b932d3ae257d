import { dateOf } from '../data/calendar.js';
import { Store } from './store.js';

/** Timers stand still while a device sleeps, so one timer for midnight would be late. */
const LONGEST_WAIT = 30_000;

/** The date on the player's calendar. It changes at midnight. */
export const today = new Store(dateOf(new Date()));

let timer: ReturnType<typeof setTimeout> | undefined;

function check(): void {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  clearTimeout(timer);
  timer = setTimeout(check, Math.min(midnight.getTime() - now.getTime(), LONGEST_WAIT));
  today.set(dateOf(now));
}

check();
document.addEventListener('visibilitychange', check);
