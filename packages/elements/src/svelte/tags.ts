// Types only: `import '@orbit-arcade/elements/svelte'` teaches Svelte's templates the three tags.
import type { Game } from '@orbit-arcade/game-kit';
import type { PatternLight } from '@orbit-arcade/patternlight-core';
import type { Spaceman } from '@orbit-arcade/spaceman-core';
import type { Wordfinder } from '@orbit-arcade/wordfinder-core';
import type { Component } from 'svelte';
import type { HTMLAttributes } from 'svelte/elements';
import type { GameProps, TagListeners } from '../frameworks/props.js';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';

type Props<Tag extends HTMLElement, Engine extends Game> = HTMLAttributes<Tag> &
  GameProps<Tag, Engine> &
  TagListeners<Engine>;

/** A game as a Svelte component. It takes what its tag does, and `bind:element` gives the element. */
export type GameComponent<Tag extends HTMLElement, Engine extends Game> = Component<
  Props<Tag, Engine> & { element?: Tag | undefined },
  object,
  'element'
>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'spaceman-game': Props<SpacemanGame, Spaceman>;
    'wordfinder-game': Props<WordfinderGame, Wordfinder>;
    'patternlight-game': Props<PatternLightGame, PatternLight>;
  }
}
