// People press twice, hold keys down, and press just as the screen changes. None of that should do anything
// that they did not mean. A control that is meant to be pressed again and again says so with `data-repeats`.

/** A second press within this many milliseconds, and this many pixels, is the rest of a double press. */
const DOUBLE_PRESS_TIME = 450;
const DOUBLE_PRESS_REACH = 32;
/** Long enough to notice that a game has ended, and to stop pressing. */
const SETTLING_TIME = 1000;

const CONTROLS = 'button, a[href], summary, input';

interface Click {
  readonly control: Element;
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

/** The innermost element that an event passed through and that matches. The host's page, above the root, has no say. */
function find(event: Event, selector: string): Element | undefined {
  for (const node of event.composedPath()) {
    if (node === event.currentTarget) break;
    if (node instanceof Element && node.matches(selector)) return node;
  }
  return undefined;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isStillThere({ control, x, y }: Click): boolean {
  if (!control.isConnected) return false;
  const root = control.getRootNode() as Document | ShadowRoot;
  return control.contains(root.elementFromPoint(x, y));
}

function isRestOf(first: Click, second: Click): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  if (second.at - first.at >= DOUBLE_PRESS_TIME || distance >= DOUBLE_PRESS_REACH) return false;
  if (second.control === first.control) return !second.control.hasAttribute('data-repeats');
  // Two quick taps on neighbouring keys are both meant. One on whatever took the first one's place is not.
  return !isStillThere(first);
}

function forgiveClicks(root: GlobalEventHandlers): void {
  let isTouch = false;
  let first: Click | undefined;

  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key, a screen reader or a script.
    const isPointer = event.detail > 0;
    // A mouse is aimed by eye, so only keys and fingers run on into a control that has just appeared.
    const isAimed = isPointer && !isTouch;
    if (find(event, '[aria-busy="true"]') || (!isAimed && find(event, '[data-settling]')))
      return ignore(event);
    const control = find(event, CONTROLS);
    if (!control || !isPointer) return;
    const click = { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
    // A mouse counts its own double clicks. A touch screen may not.
    const mayBeSecond = isTouch || event.detail > 1;
    // Time counts from when the page was asked for, so a tap this early is the rest of one on the page before.
    const isFromLastPage = isTouch && click.at < DOUBLE_PRESS_TIME;
    if (isFromLastPage || (first && mayBeSecond && isRestOf(first, click))) ignore(event);
    else first = click;
  }

  root.addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  root.addEventListener('click', onClick, true);
}

/** Whether a key belongs to an input method. The Enter that confirms a composition may say so only by its `keyCode`. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing has taken its place for this
  return event.isComposing || (event.key === 'Enter' && event.keyCode === 229);
}

function forgiveKeys(root: GlobalEventHandlers): void {
  let last: { readonly key: string; readonly at: number } | undefined;

  function isSecondPress(event: KeyboardEvent): boolean {
    const presses =
      event.key === 'Enter' ? !find(event, 'textarea') : event.key === ' ' && find(event, 'button');
    if (!presses) return false;
    if (event.repeat) return true;
    const isQuick = last?.key === event.key && event.timeStamp - last.at < DOUBLE_PRESS_TIME;
    return isQuick && !find(event, '[data-repeats]');
  }

  function onKey(event: KeyboardEvent): void {
    // A key that a script passes on has been judged once already.
    if (!event.isTrusted || isComposing(event)) return;
    if (isSecondPress(event)) ignore(event);
    else last = { key: event.key, at: event.timeStamp };
  }

  root.addEventListener('keydown', onKey, true);
  root.addEventListener('pointerdown', () => (last = undefined), true);
}

/** Makes a double tap, a double click or a double press of Enter or Space one action, for every control in `root`. */
export function forgivePresses(root: GlobalEventHandlers): void {
  forgiveClicks(root);
  forgiveKeys(root);
}

/**
 * Has the controls in `area` ignore keys and taps for a second. It is for those that appear unasked, such as at the end
 * of a game, while the player is still pressing. Returns a function that ends the wait early.
 */
export function settle(area: Element): () => void {
  const timer = setTimeout(end, SETTLING_TIME);
  function end(): void {
    clearTimeout(timer);
    area.removeAttribute('data-settling');
  }
  area.setAttribute('data-settling', '');
  return end;
}

/** Runs a control's task. Until that is done the control is `aria-busy`, and ignores presses. */
export async function whileBusy<T>(control: Element, task: () => T | Promise<T>): Promise<T> {
  control.setAttribute('aria-busy', 'true');
  try {
    return await task();
  } finally {
    control.removeAttribute('aria-busy');
  }
}
