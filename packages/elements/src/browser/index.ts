/** What a browser under the floor is told. The build and the linter hold the code to these versions. */
export const TOO_OLD =
  'This browser is too old for this game, which needs Safari 16.4, Chrome 111, Firefox 121 or later.';

/** Whether this browser is under the floor. Each of the three features came last in one of the browsers. */
export function isTooOld(): boolean {
  // A server has no CSS, and no game is played on one.
  if (typeof CSS === 'undefined') return false;
  const hasStyles = CSS.supports('(color: color-mix(in srgb, red, red)) and selector(:has(a))');
  return !hasStyles || typeof DecompressionStream === 'undefined';
}
