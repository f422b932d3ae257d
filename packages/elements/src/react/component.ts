// React sets no property and no listener on a tag that it hydrates. These components set them in an effect,
// and effects do run after hydration.
import { createComponent, type EventName, type ReactWebComponent } from '@lit/react';
import type { Game } from '@orbit-arcade/game-kit';
import * as react from 'react';
import { PLACE_HOLDER } from '../frameworks/before-mount.js';
import type { ListenerName } from '../frameworks/props.js';
import type { EventsOf, GameEventMap } from '../lifecycle/events.js';

type EventProps<Engine extends Game> = {
  [Name in keyof GameEventMap as ListenerName<Name>]: EventName<EventsOf<Engine>[Name]>;
};

/** A game as a React component. Its props are the element's properties, and a listener for each event. */
export type GameComponent<Tag extends HTMLElement, Engine extends Game> = ReactWebComponent<
  Tag,
  EventProps<Engine>
>;

const EVENTS: { [Name in keyof GameEventMap as ListenerName<Name>]: Name } = {
  onGameReady: 'game-ready',
  onGameStart: 'game-start',
  onGameMove: 'game-move',
  onGamePause: 'game-pause',
  onGameEnd: 'game-end',
  onGameQuit: 'game-quit',
  onGameSync: 'game-sync',
  onGameError: 'game-error',
  onGameNotice: 'game-notice',
};

const placeHolder = react.createElement(
  'span',
  { style: PLACE_HOLDER.outer },
  react.createElement('span', { style: PLACE_HOLDER.inner }),
);

const neverChanges = () => (): void => undefined;

export function gameComponent<Tag extends HTMLElement, Engine extends Game>(
  tagName: string,
  elementClass: new () => Tag,
): GameComponent<Tag, Engine> {
  const Game = createComponent({ react, tagName, elementClass, events: EVENTS as EventProps<Engine> });
  return react.forwardRef<Tag, react.PropsWithChildren>(({ children, ...props }, ref) => {
    const isMounted = react.useSyncExternalStore(
      neverChanges,
      () => true,
      () => false,
    );
    return react.createElement(
      Game as react.ElementType,
      { ...props, ref },
      isMounted ? children : placeHolder,
    );
  }) as GameComponent<Tag, Engine>;
}

declare module 'react' {
  interface CSSProperties {
    '--game-background'?: string;
    '--game-text'?: string;
    '--game-accent'?: string;
    '--game-font'?: string;
    '--game-radius'?: string;
  }
}
