import { quote } from './parse.js';

/** What every core's loader takes. */
export interface LoadOptions {
  /** The edition that a recording names. The default is the newest in English. */
  readonly edition?: string | undefined;
}

/** The wanted one of a core's editions, of which the last is the default. Throws a `RangeError` if there is no such edition. */
export function pickEdition(editions: readonly string[], wanted = editions.at(-1)): string {
  if (wanted !== undefined && editions.includes(wanted)) return wanted;
  throw new RangeError(`Edition ${quote(wanted)} is not in this version, which has ${editions.join(', ')}.`);
}

/** The language of an edition's words, such as `es` for `es-1`. One that names none counts as English. */
export function languageOfEdition(edition = ''): string {
  return /^[a-z]{2}(?=-\d)/.exec(edition)?.[0] ?? 'en';
}
