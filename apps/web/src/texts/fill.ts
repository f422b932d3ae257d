import type { Catalogue } from './catalogue.js';

function find(texts: Catalogue, name: string): unknown {
  return name.split('.').reduce<unknown>((part, key) => Reflect.get(Object(part) as object, key), texts);
}

/**
 * Replaces each name such as `{{pages.make.title}}` with that text. `{{home.playGame:games.spaceman.title}}` gives one
 * text to another. A wrong name throws, which fails the build.
 */
export function fill(template: string, texts: Catalogue): string {
  return template.replace(/{{([\w.]+)(?::([\w.]+))?}}/g, (_, name: string, given?: string) => {
    const found = find(texts, name);
    const text: unknown = given ? (found as (value: unknown) => unknown)(find(texts, given)) : found;
    if (typeof text !== 'string') throw new Error(`The catalogue has no text called ${name}.`);
    return text;
  });
}
