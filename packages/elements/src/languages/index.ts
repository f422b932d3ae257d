import type { Translation } from './translation.js';

const TRANSLATIONS = new Map<string, () => Promise<{ texts: Translation }>>([
  ['de', () => import('./de/index.js')],
  ['es', () => import('./es/index.js')],
  ['fr', () => import('./fr/index.js')],
  ['pt', () => import('./pt/index.js')],
]);

/** `language` is a tag such as `pt-BR`. */
export async function translationInto(language: string): Promise<Translation | undefined> {
  const [code = ''] = language.toLowerCase().split(/[-_]/);
  return (await TRANSLATIONS.get(code)?.())?.texts;
}
