import type { ENGLISH } from './en/index.js';

/** Every text of the site. One that takes values is a function, so the compiler checks each use. */
export type Catalogue = typeof ENGLISH;
