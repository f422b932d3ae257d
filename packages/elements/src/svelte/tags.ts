// Types only: `import '@orbit-arcade/elements/svelte'` teaches Svelte's templates the three tags.
import type { Component } from 'svelte';
import type { HTMLAttributes } from 'svelte/elements';
import type { GameProps, TagListeners } from '../frameworks/props.js';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';

type Props<Tag extends HTMLElement> = HTMLAttributes<Tag> & GameProps<Tag> & TagListeners<Tag>;

/** A game as a Svelte component. It takes what its tag does, and `bind:element` gives the element. */
export type GameComponent<Tag extends HTMLElement> = Component<
  Props<Tag> & { element?: Tag | undefined },
  object,
  'element'
>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'spaceman-game': Props<SpacemanGame>;
    'wordfinder-game': Props<WordfinderGame>;
    'patternlight-game': Props<PatternLightGame>;
  }
}
