// The motions that a `Cue` can hold. Each ends where the styles put its element anyway.

/** A motion may look at the page before it is drawn again. What it returns is called afterwards, to begin. */
export type Motion = (root: ParentNode) => () => Animation[];

interface Timing extends KeyframeAnimationOptions {
  /** How much later each element begins than the one before it. */
  readonly stagger?: number;
}

export const SPRING = 'cubic-bezier(.2,.8,.3,1.15)';
const CONFETTI_PIECES = 22;
const MOST_NUMBERS = 14;

function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

function whenOver(animation: Animation, tidy: () => void): Animation {
  for (const type of ['finish', 'cancel']) animation.addEventListener(type, tidy);
  return animation;
}

/** Animates all that matches. Keyframes that stop short of the end lead on to the resting pose. */
export function animate(selector: string, keyframes: Keyframe[], { stagger = 0, ...timing }: Timing): Motion {
  return (root) => () =>
    all(root, selector).map((element, place) =>
      element.animate(keyframes, {
        fill: 'backwards',
        ...timing,
        delay: (timing.delay ?? 0) + place * stagger,
      }),
    );
}

/** Moves to the resting pose from another. */
export function arrive(selector: string, from: Keyframe, timing: Timing): Motion {
  return animate(selector, [{ ...from, offset: 0 }], timing);
}

export function pop(selector: string, timing: Timing = {}): Motion {
  const swollen = { transform: 'scale(1.3)', offset: 0.4 };
  return animate(selector, [swollen], { duration: 280, easing: 'ease-out', ...timing });
}

export function shake(selector: string): Motion {
  const steps = [0, -0.3, 0.25, -0.15, 0].map((shift) => ({ transform: `translateX(${shift}em)` }));
  return animate(selector, steps, { duration: 300 });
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
    const before = new Map(measure(root).map(([name, , box]) => [name, box]));
    return () =>
      measure(root).flatMap(([name, element, to]) => {
        const from = before.get(name);
        if (!from?.width || !to.width || Math.hypot(from.x - to.x, from.y - to.y) < 1) return [];
        const transform = `${shiftBetween(from, to)} scale(${from.width / to.width})`;
        return element.animate([{ transform, offset: 0 }], { duration: 220, easing: SPRING });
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

/** Sends a word flying from one element to another. */
export function fly(text: string, fromSelector: string, toSelector: string, duration: number): Motion {
  return (root) => () => {
    const [layer, from, to] = ['.effects', fromSelector, toSelector].map((each) => root.querySelector(each));
    if (!layer || !from || !to) return [];
    const target = to.getBoundingClientRect();
    const piece = pieceMaker(layer, target)('flyer', text);
    const start = `${shiftBetween(from.getBoundingClientRect(), target)} scale(2)`;
    const flight = piece.animate({ transform: [start, 'none'] }, { duration, easing: 'ease-in-out' });
    return [whenOver(flight, () => piece.remove())];
  };
}

/** Throws confetti up from an element. */
export function confetti(selector: string, delay = 0): Motion {
  return (root) => () => {
    const [layer, source] = ['.effects', selector].map((each) => root.querySelector(each));
    if (!layer || !source) return [];
    const makePiece = pieceMaker(layer, source.getBoundingClientRect());
    return Array.from({ length: CONFETTI_PIECES }, (_, index) => {
      const piece = makePiece('confetti');
      const across = (index / (CONFETTI_PIECES - 1) - 0.5) * 20;
      const up = 3 + ((index * 7) % 5);
      const keyframes = [
        { transform: 'translate(0, 0) rotate(0)', opacity: 1, easing: 'ease-out' },
        { transform: `translate(${across * 0.7}em, ${-up}em) rotate(1turn)`, opacity: 1, easing: 'ease-in' },
        { transform: `translate(${across}em, ${6 - up}em) rotate(${2 + index / 9}turn)`, opacity: 0 },
      ];
      return whenOver(piece.animate(keyframes, { delay, duration: 1000 + ((index * 53) % 400) }), () =>
        piece.remove(),
      );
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
