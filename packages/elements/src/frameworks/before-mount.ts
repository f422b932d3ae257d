// What a game's component renders on a server, and until it is mounted.
import type { LitElement } from 'lit';

/**
 * The styles of two nested spans that hold a game's place. The outer takes any height that the tag was given, which
 * a tag ignores until it is defined. With none, the inner gives it the usual one.
 */
export const PLACE_HOLDER = {
  outer: { display: 'block', height: 'inherit', overflow: 'hidden' },
  inner: { display: 'block', height: '580px' },
};

/** Of the game's own properties, keeps only those that are text, since a list would be written as `[object Object]`. */
export function propsForMarkup(
  game: Pick<typeof LitElement, 'observedAttributes' | 'elementProperties'>,
  props: object,
): Record<string, unknown> {
  // Reading the attributes is what makes Lit list the properties.
  const own = new Set<PropertyKey>([...game.observedAttributes, ...game.elementProperties.keys()]);
  const fits = ([name, value]: [string, unknown]): boolean =>
    !own.has(name) || (typeof value === 'string' && game.observedAttributes.includes(name));
  return Object.fromEntries(Object.entries(props).filter(fits));
}
