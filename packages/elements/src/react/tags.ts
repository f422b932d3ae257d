// Types only: `import '@orbit-arcade/elements/react'` teaches React 19's JSX the three tags.
import type { Game } from '@orbit-arcade/game-kit';
import type { PatternLight, PatternLightOptions } from '@orbit-arcade/patternlight-core';
import type { Spaceman, SpacemanOptions } from '@orbit-arcade/spaceman-core';
import type { Wordfinder, WordfinderOptions } from '@orbit-arcade/wordfinder-core';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';
import type { SharedProperties } from '../input/attributes.js';
import type { EventsOf, GameEventMap } from '../lifecycle/events.js';

type Listeners<Engine extends Game> = {
  [Name in keyof GameEventMap as `on${Name}`]?: (event: EventsOf<Engine>[Name]) => void;
};

type Props<Tag extends HTMLElement & SharedProperties, Option extends keyof Tag> = DetailedHTMLProps<
  HTMLAttributes<Tag>,
  Tag
> &
  Partial<Pick<Tag, Option | keyof SharedProperties>>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace
  namespace JSX {
    interface IntrinsicElements {
      'spaceman-game': Props<SpacemanGame, keyof SpacemanOptions> & Listeners<Spaceman>;
      'wordfinder-game': Props<WordfinderGame, keyof WordfinderOptions> & Listeners<Wordfinder>;
      'patternlight-game': Props<PatternLightGame, keyof PatternLightOptions> & Listeners<PatternLight>;
    }
  }
}
