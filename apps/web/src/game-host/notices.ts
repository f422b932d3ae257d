import type { Notice } from '@orbit-arcade/elements/spaceman';
import { wordsLanguage } from '../services/storage/language-choices.js';
import { insist, isBusy, loadAlerts, toast, type Popups } from '../ui/alerts.js';
import { retryOrReload } from '../ui/error-page.js';
import { controlsText } from '../ui/messages/index.js';
import { Flashes } from './flashes.js';
import type { GamePage } from './play-context.js';

/** Shows the game's notices with the site's own alerts. */
export function takeOverNotices({ game, signal }: GamePage): void {
  const flashes = new Flashes();
  let popups: Popups | undefined;

  async function offerRetry({ title, text: why, retry }: Notice): Promise<void> {
    if (!retry) return;
    await insist(title, why, controlsText.tryAgain);
    if (!signal.aborted) retryOrReload(retry);
  }

  /** Says whether the notice was taken. One that is not is shown by the game itself. */
  function take(notice: Notice): boolean {
    const { kind, title } = notice;
    const place = game.querySelector<HTMLElement>('.flashes');
    // An alert would cover the menu, which is the way back to words that are on this device.
    if (kind === 'fatal' && wordsLanguage !== 'en') return false;
    if (kind === 'fatal') void offerRetry(notice);
    else if (kind === 'storage') toast(title);
    else if (kind !== 'tip' && place && popups && !isBusy())
      flashes.show(popups, notice, place, kind === 'new-best');
    else return false;
    return true;
  }

  async function getAlerts(): Promise<void> {
    popups = await loadAlerts();
    const place = game.querySelector<HTMLElement>('.flashes');
    if (place && !isBusy()) popups?.toastIn(place);
  }
  // A game that is resumed has no start.
  for (const name of ['game-start', 'game-move'])
    game.addEventListener(name, () => void getAlerts(), { signal, once: true });
  game.addEventListener('game-start', () => flashes.clear(), { signal });
  signal.addEventListener('abort', () => flashes.clear());
  game.addEventListener('game-notice', (event) => take(event.detail) && event.preventDefault(), { signal });
}
