// What the maker puts into a game's HTML file, and how the game reads it there.
import type { Look } from '../../game-host/look.js';
import type { ScormSetUp } from '../scorm/reporter.js';

/** A game's code, with its fonts and without its words. */
export interface Program {
  readonly script: string;
  readonly notices: string;
}

export interface Contents {
  readonly edition: string;
  readonly look: Look;
  /** The options that are fixed. */
  readonly options: object;
  /** The built-in words that the game needs, by the name of their module. */
  readonly words: Readonly<Record<string, string>>;
  readonly scorm?: ScormSetUp | undefined;
}

export const CONTENTS_ID = 'contents';

let contents: Contents | undefined;

export function readContents(): Contents {
  return (contents ??= JSON.parse(document.getElementById(CONTENTS_ID)?.textContent ?? '') as Contents);
}
