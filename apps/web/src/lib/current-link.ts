import { readFragment, type Link } from './fragment.js';
import { Store } from './store.js';

/** What the page's address asks for. It changes on a link within the page, and on Back and Forward. */
export const currentLink = new Store<Link>(readFragment(location.hash));

addEventListener('hashchange', () => currentLink.set(readFragment(location.hash)));

/** Opens the page afresh at a fragment, in place of this entry in the browser's history. */
export function reopen(fragment = location.hash): void {
  history.replaceState(null, '', location.pathname + location.search + fragment);
  currentLink.set(readFragment(fragment));
}
