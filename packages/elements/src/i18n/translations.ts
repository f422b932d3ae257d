import type { Message } from './format.js';

/** The same messages as the English ones, in another language. One that is missing fails the type check. */
export type Translation<English> = {
  readonly [Name in keyof English]: English[Name] extends Message ? Message : Translation<English[Name]>;
};

/** How to fetch each translation, by its language's code. */
export type Translations<Messages> = Readonly<Record<string, () => Promise<Messages>>>;

/** The translation for a tag such as `pt-BR`. It is `undefined` if there is none or it cannot be fetched, and English is used. */
export async function loadTranslation<Messages>(
  translations: Translations<Messages>,
  tag: string,
): Promise<Messages | undefined> {
  const [code] = tag.toLowerCase().split(/[-_]/);
  const load = Object.entries(translations).find(([language]) => language === code)?.[1];
  return load?.().catch(() => undefined);
}
