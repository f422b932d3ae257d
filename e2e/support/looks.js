// Measures what axe cannot: whether a screen fits, and the contrast of text on a gradient or a picture.
import { expect } from '@playwright/test';

const CREAM_BROWN_RED = {
  '--game-background': '#fff4dc',
  '--game-text': '#4a2c12',
  '--game-accent': '#b3261e',
};

/** The two themes, and a host's brand over the dark one. */
export const LOOKS = ['dark', 'light', 'brand'];

export async function wear({ page, element }, look) {
  const theme = look === 'light' ? 'light' : 'dark';
  await page.emulateMedia({ colorScheme: theme });
  await element.evaluate(
    ({ style }, [brand, isOn]) => {
      for (const [name, colour] of Object.entries(brand)) style.setProperty(name, isOn ? colour : '');
    },
    [CREAM_BROWN_RED, look === 'brand'],
  );
  await expect(element.locator('arcade-frame')).toHaveAttribute('data-theme', theme);
}

/** Runs in the page. */
export function layoutFaults(element) {
  const faults = [];
  const { shadowRoot } = element;
  for (const box of [
    document.documentElement,
    ...shadowRoot.querySelectorAll('.stage:not([inert]), dialog, .card, .stage:not([inert]) .slots'),
  ]) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
      faults.push(`${box.className || box.tagName} scrolls`);
  }
  if (shadowRoot.querySelector(':is(path, circle, rect, ellipse) > *'))
    faults.push('a shape is inside another');
  const shown = [...shadowRoot.querySelectorAll('*'), ...element.querySelectorAll('*')].filter(
    (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest('.unseen, svg'),
  );
  const hasText = (part) =>
    [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const nameOf = (part) => `"${part.ariaLabel ?? part.textContent.trim()}"`;
  for (const part of shown) {
    const { offsetWidth: width, offsetHeight: height } = part;
    if (hasText(part) && parseFloat(getComputedStyle(part).fontSize) < 14)
      faults.push(`${nameOf(part)} is under 14 px`);
    if (part.matches('.pad, button.tile, .button, .tool') && Math.min(width, height) < 44)
      faults.push(`${nameOf(part)} is under 44 px`);
    if (part.matches('button:is(.holder, .key)') && width < 32)
      faults.push(`${nameOf(part)} is under 32 px wide`);
  }

  const isNotice = (part) => part.matches('.notice, .swal2-toast');
  const blocks = shown.filter(
    (part) =>
      isNotice(part) ||
      (part.matches('button, a, h2, h3, p, .word, .clock, .slots') &&
        !part.closest('.sheet-body, .words, .slots > *, .swal2-toast')),
  );
  for (const [index, part] of blocks.entries()) {
    const a = part.getBoundingClientRect();
    if (a.left < -0.5 || a.top < -0.5 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`${nameOf(part)} is clipped`);
    for (const other of blocks.slice(index + 1).filter((later) => !part.contains(later))) {
      // A notice may stand on the game's name, and on nothing else.
      if (part.matches('h2') && isNotice(other)) continue;
      const b = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (overlap > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  return faults;
}

/** Runs in the page. Makes all text clear, and gives each piece's colour and box, with a way to bring it back. */
function liftText() {
  const roots = [document, ...[...document.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? [])];
  const isOnTop = (part, { x, y, width, height }) => {
    const top = part.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    // A notice lets presses through, so it is never found at a point.
    if (part.closest('.notice, .swal2-toast')) return true;
    return top && (part.contains(top) || top.contains(part) || top.matches('input'));
  };
  const pieces = roots
    .flatMap((root) => [...root.querySelectorAll('*')])
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => getComputedStyle(part).clipPath !== 'inset(50%)')
    .filter((part) => !part.closest('.unseen, .unlabelled legend, .button[aria-disabled=true]'))
    .flatMap((part) =>
      [...part.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
        .flatMap((node) => {
          const range = document.createRange();
          range.selectNode(node);
          const { color, fontSize, fontWeight } = getComputedStyle(part);
          const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
          const boxes = [...range.getClientRects()].filter(
            (box) => box.width > 1 && box.bottom <= innerHeight && isOnTop(part, box),
          );
          return boxes.map((box) => ({ text: node.data.trim(), color, needed: isLarge ? 3 : 4.5, box }));
        }),
    );
  const clear = new CSSStyleSheet();
  clear.replaceSync(
    '* { -webkit-text-fill-color: transparent !important; caret-color: transparent !important }',
  );
  for (const root of roots) root.adoptedStyleSheets.push(clear);
  return { pieces, restore: () => roots.forEach((root) => root.adoptedStyleSheets.pop()) };
}

/** Runs in the page. The worst twentieth of the pixels behind a text are let off, for stars and thin lines. */
async function measure({ pieces, restore }, picture) {
  restore();
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);
  const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (data, at) =>
    0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);

  return pieces.map(({ text, color, needed, box }) => {
    swatch.fillStyle = color;
    swatch.fillRect(0, 0, 1, 1);
    const ink = luminance(swatch.getImageData(0, 0, 1, 1).data, 0) + 0.05;
    // The middle half of a line's height is where its letters are.
    const { data } = canvas.getImageData(box.x, box.y + box.height / 4, box.width, box.height / 2);
    const ratios = Array.from({ length: data.length / 4 }, (_, pixel) => {
      const back = luminance(data, pixel * 4) + 0.05;
      return Math.max(ink, back) / Math.min(ink, back);
    });
    return { text, needed, ratio: ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 20)] };
  });
}

/** The texts on show that lack WCAG's contrast against the pixels that are really behind them. */
export async function faintTexts(page) {
  const lifted = await page.evaluateHandle(liftText);
  const picture = (await page.screenshot()).toString('base64');
  const texts = await lifted.evaluate(measure, picture);
  expect(texts.length).toBeGreaterThan(2);
  return texts
    .filter(({ ratio, needed }) => ratio < needed)
    .map(({ text, ratio }) => `"${text}" ${ratio.toFixed(2)}`);
}
