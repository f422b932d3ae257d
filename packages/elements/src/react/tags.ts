// Types only: `import '@orbit-arcade/elements/react'` teaches React 19's JSX the three tags.
import type { Game } from '@orbit-arcade/game-kit';
import type { PatternLight } from '@orbit-arcade/patternlight-core';
import type { Spaceman } from '@orbit-arcade/spaceman-core';
import type { Wordfinder } from '@orbit-arcade/wordfinder-core';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameProps, TagListeners } from '../frameworks/props.js';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';

type Props<Tag, Engine extends Game> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag> &
  GameProps<Tag, Engine> &
  TagListeners<Engine>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace
  namespace JSX {
    interface IntrinsicElements {
      'spaceman-game': Props<SpacemanGame, Spaceman>;
      'wordfinder-game': Props<WordfinderGame, Wordfinder>;
      'patternlight-game': Props<PatternLightGame, PatternLight>;
    }
  }
}
