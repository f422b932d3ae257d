import { loadOnce } from './load-once.js';

/** A line is a group of words that sound alike. */
function readGroups(text: string): Map<string, string[]> {
  const groups = text.split('\n').map((line) => line.split(' '));
  return new Map(
    groups.flatMap((group) => group.map((word) => [word, group.filter((other) => other !== word)])),
  );
}

const LOADERS = new Map([
  ['de', /* @__PURE__ */ loadOnce(() => import('../data/homophones-de.js'), readGroups)],
  ['en', /* @__PURE__ */ loadOnce(() => import('../data/homophones-en.js'), readGroups)],
  ['es', /* @__PURE__ */ loadOnce(() => import('../data/homophones-es.js'), readGroups)],
  ['fr', /* @__PURE__ */ loadOnce(() => import('../data/homophones-fr.js'), readGroups)],
  ['pt', /* @__PURE__ */ loadOnce(() => import('../data/homophones-pt.js'), readGroups)],
]);

/**
 * The words that each word sounds like, all in small letters. The lists are model-labelled. It gives `undefined` for a
 * language other than English, French, German, Portuguese and Spanish.
 */
export async function loadHomophones(
  language: string,
): Promise<ReadonlyMap<string, readonly string[]> | undefined> {
  return LOADERS.get(language.split('-')[0] ?? '')?.();
}
