import type { GameEventMap, Notice } from './events.js';
import type { LifecycleEvent } from './state.js';

function emit<Name extends keyof GameEventMap>(
  host: Element,
  name: Name,
  detail: GameEventMap[Name]['detail'],
): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Fires the public event for one of the lifecycle's, if it has one. A lesson is not reported. */
export function tellHost(host: Element, event: LifecycleEvent): void {
  if ('purpose' in event && event.purpose === 'lesson') return;
  const practice = 'purpose' in event && event.purpose === 'practice' && { isPractice: true };
  switch (event.type) {
    case 'ready':
      return emit(host, 'game-ready', { mode: event.mode });
    case 'failed':
      return emit(host, 'game-error', event.error);
    case 'started':
      return emit(host, 'game-start', { mode: event.mode, ...practice });
    case 'stepped': {
      const { action, events, refused } = event.step;
      if (action && !refused) emit(host, 'game-move', { action, events, ...practice });
      return;
    }
    case 'paused':
      return emit(host, 'game-pause', null);
    case 'ended': {
      const { outcome, recording, isPractice } = event;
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
