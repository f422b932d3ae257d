import type { Catalogue } from './catalogue.js';
import { ENGLISH } from './en/index.js';

/** A translation, if the page is in one, has been put here by `install` before any other script runs. */
export const text: Catalogue = (globalThis as { arcadeTexts?: Catalogue }).arcadeTexts ?? ENGLISH;
