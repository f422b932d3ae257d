import type { LitElement } from 'lit';
import type { Windows } from '../chrome/windows.js';
import { isComposing } from '../input/presses.js';
import type { GameDefinition } from './game-definition.js';

interface KeyedGame {
  readonly host: LitElement;
  readonly definition: GameDefinition;
  readonly windows: Windows;
  readonly isRunning: boolean;
  readonly isWatching: boolean;
  readonly isCovered: boolean;
  readonly outcome: unknown;
  readonly presenter: { settle(): void };
  pause(): void;
  readBoard(): void;
}

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr, which types letters on many keyboards, arrives as Ctrl and Alt together.
  if (event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph'))) return true;
  return event.altKey && /^\w$/.test(event.key);
}

/** The control that starts or goes on with a game, or else the host's next step, if one is on show. */
function startsButton({ host }: KeyedGame): HTMLElement | undefined {
  const buttons = host.renderRoot.querySelectorAll<HTMLElement>('.starts');
  const shown = [...buttons].find((button) => !button.closest('[inert], [hidden]'));
  return shown instanceof HTMLSlotElement ? (shown.assignedElements()[0] as HTMLElement) : shown;
}

/** What a key does in every game, if anything. */
function sharedAction(game: KeyedGame, key: string, target: Element): (() => void) | undefined {
  if (key === '?') return () => game.readBoard();
  if (key === 'Escape' && game.windows.isOpen) return () => game.windows.leave();
  if (key === 'Escape' && game.isRunning) return () => game.pause();
  if (key !== 'Enter' || target.matches('button, select, textarea') || game.isWatching) return undefined;
  const button = startsButton(game);
  return button && (() => button.click());
}

/** These begin a letter that takes several keys. */
const COMPOSING_KEYS = ['Dead', 'Process', 'Unidentified'];
/** A text field does nothing with these. */
const PASSING_KEYS = /^(Tab|Escape|Page|F\d)/;

/** Whether the control that has the focus does something with a key. The field for guesses takes only letters. */
function controlUses(target: Element, key: string): boolean {
  if (target.matches('button')) return key === 'Enter' || key === ' ';
  if (target.matches('.typing input')) return COMPOSING_KEYS.includes(key);
  return target.matches('input, select, textarea') && !PASSING_KEYS.test(key);
}

function answer(game: KeyedGame, event: KeyboardEvent, target: Element): void {
  // Someone who is still typing has not seen that the game is over, and their next Enter is for the word.
  if (game.outcome && /^(\p{L}|Backspace)$/u.test(event.key)) game.presenter.settle();
  const action = sharedAction(game, event.key, target);
  if (action) {
    event.preventDefault();
    action();
  } else if (!game.isCovered && !game.isWatching) game.definition.onKey?.(event, target);
}

/**
 * Listens on the element itself, so that a page can pass it a key that was pressed elsewhere.
 * A key that the game uses goes no further, or a slide deck would take N for "next".
 */
export function listenForKeys(game: KeyedGame): void {
  const { host } = game;
  const usedKeys = new Set<string>();
  const stopIfUsed = (event: KeyboardEvent): void => {
    if (usedKeys.has(event.code)) event.stopPropagation();
  };
  host.addEventListener('keydown', (event) => {
    usedKeys.delete(event.code);
    // The host's own controls, in the slots, keep their keys.
    if (isShortcut(event) || event.target !== host) return;
    const target = event.composedPath()[0] as Element;
    if (!isComposing(event)) answer(game, event, target);
    if (event.defaultPrevented || isComposing(event) || controlUses(target, event.key))
      usedKeys.add(event.code);
    stopIfUsed(event);
  });
  host.addEventListener('keypress', stopIfUsed);
  host.addEventListener('keyup', stopIfUsed);
}
