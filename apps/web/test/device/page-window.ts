// A happy-dom window with a page's markup in it, and what happy-dom lacks.
import { GlobalWindow } from 'happy-dom';

export const GAME_TAGS = ['spaceman-game', 'wordfinder-game', 'patternlight-game'];
/** Scripts come from the bundle, and there are no styles. */
const FETCHED_OR_RUN = /<script (?:src|type="module")[^]*?<\/script>|<link [^>]*>/g;

const devices = new WeakMap();

export function createWindow(device, url, html, hasBlankGames) {
  const window = new GlobalWindow({
    url: url.href,
    settings: { navigator: { userAgent: device.userAgent } },
  });
  window.document.write(html.replace(FETCHED_OR_RUN, ''));
  window.addEventListener('error', ({ error }) => device.faults.push(error));
  devices.set(window.document, device);
  fillGaps(window, device);
  if (hasBlankGames)
    for (const tag of GAME_TAGS) window.customElements.define(tag, class extends window.HTMLElement {});
  return window;
}

/** A script clicks a link only to save a file, whose place among the downloads is in its address. */
function nameDownload() {
  const { downloads } = devices.get(this.ownerDocument);
  const place = Number(this.href.replace('blob:', ''));
  downloads[place] = new File([downloads[place]], this.download);
}

function fillGaps(window, device) {
  window.Element.prototype.animate = () => Object.assign(new EventTarget(), { cancel: () => undefined });
  window.HTMLAnchorElement.prototype.click = nameDownload;
  const style = Object.getOwnPropertyDescriptor(window.SVGElement.prototype, 'style');
  style.set ??= function (text) {
    this.style.cssText = text;
  };
  Object.defineProperty(window.SVGElement.prototype, 'style', style);
  // Outside the games' shadow roots, every open dialog is modal.
  const { document } = window;
  const query = document.querySelector.bind(document);
  document.querySelector = (selector) => query(selector.replace(':modal', '[open]'));
  const persist = async () => (device.hasAskedToPersist = true);
  Object.defineProperty(window.navigator, 'storage', { value: { persist } });
}
