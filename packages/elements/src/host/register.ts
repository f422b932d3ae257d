import { isTooOld, TOO_OLD } from '../browser/index.js';
import { ArcadeFrame } from '../chrome/frame.js';

function standIn(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).appendChild(document.createElement('p')).textContent = TOO_OLD;
    }
  };
}

/** Defines a tag, unless this is Node or another copy of the script got there first. */
function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}

/** Defines a game's tag. In a browser that is too old, the tag says so instead. */
export function register(tag: string, game: CustomElementConstructor): void {
  define('arcade-frame', ArcadeFrame);
  define(tag, isTooOld() ? standIn() : game);
}
