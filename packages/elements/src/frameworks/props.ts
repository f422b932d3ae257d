// The types of a game's props, in any framework.
import type { Game } from '@orbit-arcade/game-kit';
import type { SharedProperties } from '../input/attributes.js';
import type { EventsOf, GameEventMap } from '../lifecycle/events.js';

/** A value as an attribute spells it. */
type Spelled<Value> = Value extends number
  ? `${Value}`
  : Value extends null
    ? 'none'
    : Value extends boolean
      ? 'on' | 'off'
      : Value extends object
        ? string
        : never;

/** `storageKey` is `storage-key`. */
type AttributeOf<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeOf<Rest>}`
  : Name;

type Settable<Tag, Engine extends Game> = keyof Tag &
  (keyof SharedProperties | keyof Parameters<Engine['mode']>[0]);

/** Each property, by its own name or its attribute's. */
export type GameProps<Tag, Engine extends Game> = {
  [Name in Settable<Tag, Engine> as Name | AttributeOf<Name>]?: Tag[Name] | Spelled<Tag[Name]>;
};

/** `game-end` is `onGameEnd`. */
export type ListenerName<Name> = Name extends `game-${infer Rest}` ? `onGame${Capitalize<Rest>}` : never;

/** A listener for each event, named as `onGameEnd`. */
export type CamelListeners<Engine extends Game> = {
  [Name in keyof GameEventMap as ListenerName<Name>]?: (event: EventsOf<Engine>[Name]) => void;
};

/** The same, named as `ongame-end`. */
export type TagListeners<Engine extends Game> = {
  [Name in keyof GameEventMap as `on${Name}`]?: (event: EventsOf<Engine>[Name]) => void;
};
