// Types only: `import '@orbit-arcade/elements/react'` teaches React 19's JSX the three tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameProps, TagListeners } from '../frameworks/props.js';
import type { PatternLightGame } from '../games/patternlight/element.js';
import type { SpacemanGame } from '../games/spaceman/element.js';
import type { WordfinderGame } from '../games/wordfinder/element.js';

type Props<Tag> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & GameProps<Tag> & TagListeners<Tag>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace
  namespace JSX {
    interface IntrinsicElements {
      'spaceman-game': Props<SpacemanGame>;
      'wordfinder-game': Props<WordfinderGame>;
      'patternlight-game': Props<PatternLightGame>;
    }
  }
}
