// A page that has been open through an upgrade may ask for a script that the site no longer has.
import { errorsText } from '../lib/messages/index.js';

/** A page's own script has a hash in its name, which changes with any script that it can load. */
async function hasBeenUpgraded(): Promise<boolean> {
  const { src = '' } = document.querySelector<HTMLScriptElement>('script[type=module][src*="assets/"]') ?? {};
  // A service worker answers only GET, so this reaches the site.
  const response = await fetch(src, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return response?.status === 404;
}

/** A service worker would serve the old page again. */
async function update(): Promise<void> {
  if ('serviceWorker' in navigator) await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}

/** It needs no script but this one. */
export async function offerUpdate(): Promise<void> {
  if (!(await hasBeenUpgraded()) || document.querySelector('.update')) return;
  const button = Object.assign(document.createElement('button'), {
    className: 'button main',
    textContent: errorsText.update,
    onclick: update,
  });
  const offer = Object.assign(document.createElement('p'), { className: 'update card row', role: 'alert' });
  offer.append(errorsText.updated, button);
  document.body.append(offer);
}
