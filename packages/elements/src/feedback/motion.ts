// The motions that a `Cue` can hold. Each ends where the styles put its element anyway.

/** A motion may look at the page before it is drawn again. What it returns is called afterwards, to begin. */
export type Motion = (root: ParentNode) => () => Animation[];

type Timing = KeyframeAnimationOptions;

export const SPRING = 'cubic-bezier(.2,.8,.3,1.15)';
/** Milliseconds that the answer to a key lasts. Motions that end together cost less than those that end apart. */
export const BEAT = 360;
/** Each is three flakes. */
const CONFETTI_PIECES = 9;
/** The share of its time that a flying word is in the air. */
const LANDING = 0.6;
const MOST_NUMBERS = 14;

function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

const latest = new WeakMap<Element, Animation>();

/** A browser runs two animations of one box on the main thread, so a new one ends the one before. */
function play(element: Element, keyframes: Keyframe[], timing: KeyframeAnimationOptions): Animation {
  latest.get(element)?.cancel();
  const animation = element.animate(keyframes, timing);
  latest.set(element, animation);
  return animation;
}

function whenOver(animation: Animation, tidy: () => void): Animation {
  for (const type of ['finish', 'cancel']) animation.addEventListener(type, tidy);
  return animation;
}

/** Animates all that matches. Keyframes that stop short of the end lead on to the resting pose. */
export function animate(selector: string, keyframes: Keyframe[], timing: Timing): Motion {
  return (root) => () =>
    all(root, selector).map((element) => play(element, keyframes, { fill: 'backwards', ...timing }));
}

/**
 * Takes all that matches through some transforms, each `gap` milliseconds after the one before. The waits are in the
 * keyframes, so that the page is woken once at the end, and not as each one starts and stops.
 */
export function inTurn(selector: string, poses: readonly string[], length: number, gap: number): Motion {
  return (root) => () =>
    all(root, selector).map((element, place, { length: count }) => {
      const duration = length + gap * (count - 1);
      const steps = poses.map((transform, step) => ({
        transform,
        easing: 'ease-out',
        offset: (place * gap + (length * step) / (poses.length - 1)) / duration,
      }));
      return play(
        element,
        [{ transform: poses[0], offset: 0 }, ...steps, { transform: poses.at(-1), offset: 1 }],
        { duration },
      );
    });
}

/** Moves to the resting pose from another. */
export function arrive(selector: string, from: Keyframe, timing: Timing): Motion {
  return animate(selector, [{ ...from, offset: 0 }], timing);
}

export function pop(selector: string, timing: Timing = {}): Motion {
  const swollen = { transform: 'scale(1.3)', offset: 0.3 };
  return animate(selector, [swollen], { duration: BEAT, easing: 'ease-out', ...timing });
}

export function shake(selector: string): Motion {
  const steps = [0, -0.3, 0.25, -0.15, 0].map((shift) => ({ transform: `translateX(${shift}em)` }));
  return animate(selector, steps, { duration: BEAT });
}

function shiftBetween(from: DOMRect, to: DOMRect): string {
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  return `translate(${across}px, ${down}px)`;
}

/** Slides each element that has this attribute from where the one with the same value was. */
export function travel(attribute: string): Motion {
  const measure = (root: ParentNode): [string | null, HTMLElement, DOMRect][] =>
    all(root, `[${attribute}]`).map((each) => [
      each.getAttribute(attribute),
      each,
      each.getBoundingClientRect(),
    ]);
  return (root) => {
    const pieces = measure(root);
    const before = new Map(pieces.map(([name, , box]) => [name, box]));
    // One that is still on its way goes on from where it is, and arrives with the others.
    for (const [, element] of pieces) latest.get(element)?.cancel();
    return () =>
      measure(root).flatMap(([name, element, to]) => {
        const from = before.get(name);
        if (!from?.width || !to.width || Math.hypot(from.x - to.x, from.y - to.y) < 3) return [];
        const transform = `${shiftBetween(from, to)} scale(${from.width / to.width})`;
        return play(element, [{ transform, offset: 0 }], {
          duration: BEAT,
          easing: 'cubic-bezier(.1,1.2,.3,1)',
        });
      });
  };
}

/** Makes pieces in the frame's top layer, centred on a box. Each lasts as long as its animation. */
function pieceMaker(layer: Element, at: DOMRect): (look: string, text?: string) => HTMLElement {
  const origin = layer.getBoundingClientRect();
  return (look, text = '') => {
    const piece = Object.assign(document.createElement('i'), { className: look, textContent: text });
    piece.style.left = `${at.x + at.width / 2 - origin.x}px`;
    piece.style.top = `${at.y + at.height / 2 - origin.y}px`;
    return layer.appendChild(piece);
  };
}

/** Sends a word flying from one element to another, which shows as it lands. */
export function fly(text: string, fromSelector: string, toSelector: string, duration: number): Motion {
  return (root) => () => {
    const [layer, from, to] = ['.effects', fromSelector, toSelector].map((each) => root.querySelector(each));
    if (!layer || !from || !to) return [];
    const target = to.getBoundingClientRect();
    const start = `${shiftBetween(from.getBoundingClientRect(), target)} scale(2)`;
    const piece = pieceMaker(layer, target)('flyer', text);
    const flight = piece.animate(
      [
        { transform: start, opacity: 1, easing: 'ease-in-out' },
        { transform: 'none', opacity: 1, offset: LANDING, easing: 'step-start' },
        { transform: 'none', opacity: 0 },
      ],
      duration,
    );
    const landing = play(
      to,
      [
        { opacity: 0, easing: 'step-end' },
        { opacity: 1, transform: 'scale(1)', offset: LANDING },
        { opacity: 1, transform: 'scale(1.08)', offset: 0.75 },
        { opacity: 1, transform: 'scale(1)' },
      ],
      { duration },
    );
    return [whenOver(flight, () => piece.remove()), landing];
  };
}

/** Throws confetti up from an element. */
export function confetti(selector: string, delay = 0): Motion {
  return (root) => () => {
    const [layer, source] = ['.effects', selector].map((each) => root.querySelector(each));
    if (!layer || !source) return [];
    const makePiece = pieceMaker(layer, source.getBoundingClientRect());
    const pieces = Array.from({ length: CONFETTI_PIECES }, () => makePiece('confetti'));
    return pieces.map((piece, index) => {
      const across = (index / (CONFETTI_PIECES - 1) - 0.5) * 20;
      const up = 3 + ((index * 7) % 5);
      const keyframes = [
        { transform: 'translate(0, 0) rotate(0)', opacity: 1, easing: 'ease-out' },
        {
          transform: `translate(${across * 0.7}em, ${-up}em) rotate(1turn)`,
          opacity: 1,
          offset: 0.3 + ((index * 53) % 25) / 100,
          easing: 'ease-in',
        },
        { transform: `translate(${across}em, ${6 - up}em) rotate(${2 + index / 9}turn)`, opacity: 0 },
      ];
      return whenOver(piece.animate(keyframes, { delay, duration: 1300 }), () => piece.remove());
    });
  };
}

/** Rolls a `.counter` up from the number that it had. The steps are drawn over its text, which is true all along. */
export function countUp(selector: string, duration: number): Motion {
  return (root) => {
    const from = Number(root.querySelector(selector)?.textContent ?? 0);
    return () =>
      all(root, selector).flatMap((counter) => {
        const to = Number(counter.textContent);
        const steps = Math.min(to - from, MOST_NUMBERS);
        if (steps < 1) return [];
        const numbers = Array.from(
          { length: steps },
          (_, step) => from + Math.floor(((to - from) * step) / steps),
        );
        const strip = numbers.join('\n');
        counter.dataset.numbers = strip;
        const timing = { duration, easing: `steps(${steps})`, pseudoElement: '::after' };
        return whenOver(counter.animate({ transform: ['none', 'translateY(-100%)'] }, timing), () => {
          if (counter.dataset.numbers === strip) delete counter.dataset.numbers;
        });
      });
  };
}
