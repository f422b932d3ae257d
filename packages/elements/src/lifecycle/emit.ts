import type { GameEventMap, Notice } from './events.js';
import type { Happening } from './state.js';

function emit<Name extends keyof GameEventMap>(
  host: Element,
  name: Name,
  detail: GameEventMap[Name]['detail'],
): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Fires the public event for a happening, if it has one. A lesson is not reported. */
export function tellHost(host: Element, happening: Happening): void {
  if ('purpose' in happening && happening.purpose === 'lesson') return;
  const practice = 'purpose' in happening && happening.purpose === 'practice' && { isPractice: true };
  switch (happening.type) {
    case 'ready':
      return emit(host, 'game-ready', { mode: happening.mode });
    case 'failed':
      return emit(host, 'game-error', happening.failure);
    case 'started':
      return emit(host, 'game-start', { mode: happening.mode, ...practice });
    case 'stepped': {
      const { action, events, refused } = happening.step;
      if (action && !refused) emit(host, 'game-move', { action, events, ...practice });
      return;
    }
    case 'paused':
      return emit(host, 'game-pause', null);
    case 'ended': {
      const { outcome, recording, isPractice } = happening;
      return emit(host, 'game-end', { outcome, recording, ...(isPractice && { isPractice }) });
    }
    case 'quit':
      return emit(host, 'game-quit', null);
    case 'overtaken':
      return emit(host, 'game-sync', null);
  }
}

/** Offers a notice to the host's page. Returns `false` if a listener cancelled it, to show it itself. */
export function emitNotice(host: Element, detail: Notice<string>): boolean {
  return host.dispatchEvent(
    new CustomEvent('game-notice', { detail, bubbles: true, composed: true, cancelable: true }),
  );
}
