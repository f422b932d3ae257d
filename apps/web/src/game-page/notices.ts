import { dialog, flash, insist, isBusy, loadAlerts, toast } from '../ui/alerts.js';
import type { GamePage } from './page.js';

/** Shows the game's notices with the site's own alerts. */
export function takeOverNotices({ element, listing }: GamePage): void {
  let hasAlerts = false;
  let retries = 0;
  element.addEventListener('game-start', () => void loadAlerts().then((popups) => (hasAlerts = !!popups)));

  element.addEventListener('game-notice', (event) => {
    const { kind, title, text, retry } = event.detail;
    if (kind === 'fatal') {
      // A file that arrived damaged stays damaged until the page is loaded again.
      if (retry)
        void insist(title, text, 'Try again').then(() =>
          retries++ > 0 && navigator.onLine ? location.reload() : retry(),
        );
    } else if (kind === 'time-up' || kind === 'finished' || (kind === 'new-best' && listing.bestIsDialog))
      void dialog(title, text);
    else if (kind === 'storage') toast(title);
    else if (hasAlerts && !isBusy()) flash(title, kind);
    else return;
    event.preventDefault();
  });
}
