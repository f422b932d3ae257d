// Types only: `import '@orbit-arcade/elements/react'` teaches React 19's JSX the three tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { PatternLightGame } from './patternlight/element.js';
import type { SharedProperties } from './shell/attributes.js';
import type { GameEventMap } from './shell/events.js';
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
      'spaceman-game': Props<
        SpacemanGame,
        'difficulty' | 'length' | 'seconds' | 'rounds' | 'words' | 'language'
      >;
      'wordfinder-game': Props<WordfinderGame, 'letters' | 'minutes' | 'allow' | 'ban'>;
      'patternlight-game': Props<PatternLightGame, 'sequence' | 'order' | 'pace' | 'regain'>;
    }
  }
}
