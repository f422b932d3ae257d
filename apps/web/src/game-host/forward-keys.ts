import type { GamePage } from './play-context.js';

/** Whether a key that was pressed outside the game was meant for it. */
function isForGame(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || !(target instanceof Element)) return false;
  if (target.closest('dialog, .swal2-container, input, select, textarea')) return false;
  if (key === 'Enter') return target === document.body;
  return key === 'Escape' || key === 'Backspace' || (key.length === 1 && key !== ' ');
}

/** The game is all that its page is for, so keys reach it before anything is clicked, and after a click on the bar. */
export function forwardKeys({ game, signal }: GamePage): void {
  function onKey(event: KeyboardEvent): void {
    if (event.target === game || game.hidden || !isForGame(event)) return;
    // Focus that is on one of the site's controls counts as inside the game, and would stay there.
    if (event.target instanceof HTMLElement) event.target.blur();
    game.focus();
    const wasUsed = !game.dispatchEvent(new KeyboardEvent('keydown', event));
    if (wasUsed) event.preventDefault();
  }
  addEventListener('keydown', onKey, { signal });
}
