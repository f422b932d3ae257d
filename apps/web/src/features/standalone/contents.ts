// What the maker puts into a game's HTML file, and how the game reads it there.
import type { Look } from '../../game-host/look.js';
import type { Catalogue } from '../../texts/catalogue.js';

/** A game's code, with its fonts and without its words. */
export interface Program {
  readonly script: string;
  readonly notices: string;
}

/** What a SCORM package adds. */
export interface ScormSetUp {
  /** Out of 100. */
  readonly passMark: number;
  /** How a game becomes a grade, in words. */
  readonly scale: string;
  readonly texts: Catalogue['scorm'];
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
