// Types only: `import '@orbit-arcade/elements/react'` teaches React 19's JSX the three tags.
import type { PatternLightOptions } from '@orbit-arcade/patternlight-core';
import type { SpacemanOptions } from '@orbit-arcade/spaceman-core';
import type { WordfinderOptions } from '@orbit-arcade/wordfinder-core';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameEventMap } from './events.js';
import type { PatternLightGame } from './patternlight/element.js';
import type { SharedProperties } from './shell/attributes.js';
import type { SpacemanGame } from './spaceman/element.js';
import type { WordfinderGame } from './wordfinder/element.js';

type Listeners = { [Name in keyof GameEventMap as `on${Name}`]?: (event: GameEventMap[Name]) => void };

type Props<Game extends HTMLElement & SharedProperties, Option extends keyof Game> = DetailedHTMLProps<
  HTMLAttributes<Game>,
  Game
> &
  Partial<Pick<Game, Option | keyof SharedProperties>> &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace
  namespace JSX {
    interface IntrinsicElements {
      'spaceman-game': Props<SpacemanGame, keyof SpacemanOptions>;
      'wordfinder-game': Props<WordfinderGame, keyof WordfinderOptions>;
      'patternlight-game': Props<PatternLightGame, keyof PatternLightOptions>;
    }
  }
}
