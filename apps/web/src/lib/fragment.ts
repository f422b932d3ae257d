/** What an address asks for, as `#kind=value`. */
export interface Link {
  readonly kind: string;
  readonly value: string;
}

/** No link of ours holds anything but these, so it ends where anything else begins. */
const FRAGMENT = /^#?([\w.-]*)(?:=([\w.-]*))?/;

/** Reads a link as chat apps leave it: with a full stop, a bracket or a quote after it, or `\_` for `_`. */
export function readFragment(fragment: string): Link {
  const unescaped = fragment.replace(/\\|%5C/gi, '').replace(/%3D/i, '=');
  const [, kind = '', value = ''] = FRAGMENT.exec(unescaped) ?? [];
  return { kind: withoutFullStops(kind), value: withoutFullStops(value) };
}

function withoutFullStops(part: string): string {
  return part.replace(/\.{1,3}$/, '');
}
