// Each folder has its texts in `messages/`, a file for each language. This gives them in the page's language.
import { formatMessage, isMessage, type Message, type Values } from '@orbit-arcade/elements/i18n';

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type Filled<Names extends string> = (values: Readonly<Record<Names, string | number>>) => string;

/** A message that has values is a function of them, so the compiler checks each use. */
type Localized<English> = English extends string
  ? [NamesIn<English>] extends [never]
    ? string
    : Filled<NamesIn<English>>
  : English extends Message
    ? Filled<'count' | NamesIn<English[keyof English]>>
    : { readonly [Name in keyof English]: Localized<English[Name]> };

/** By section, such as `maker`. No two folders have a section of one name. */
const english: Record<string, object> = {};
let translation: object = {};
let language = 'en';

function find(sections: object, path: readonly string[]): unknown {
  return path.reduce<unknown>((part, name) => Reflect.get(Object(part) as object, name), sections);
}

/** The text at a path such as `['maker', 'title']`. */
export function textAt(path: readonly string[], values: Values = {}): string {
  const message = find(translation, path) ?? find(english, path);
  if (!isMessage(message)) throw new Error(`There is no text called ${path.join('.')}.`);
  return formatMessage(message, values, language);
}

function accessorsOf(messages: object, within: readonly string[]): object {
  const texts = {};
  for (const [name, message] of Object.entries(messages) as [string, object | string][]) {
    const path = [...within, name];
    const group = isMessage(message) ? undefined : accessorsOf(message, path);
    const isPlain = typeof message === 'string' && !message.includes('{');
    const get = (): unknown => group ?? (isPlain ? textAt(path) : (values: Values) => textAt(path, values));
    Object.defineProperty(texts, name, { get, enumerable: true });
  }
  return texts;
}

/** A section's texts. Read one when it is needed, and not as a module loads, since the translation comes after that. */
export function localize<English extends object>(section: string, messages: English): Localized<English> {
  english[section] = messages;
  return accessorsOf(messages, [section]) as Localized<English>;
}

export function useTranslation(code: string, sections: object): void {
  language = code;
  translation = sections;
}

/** For a code that comes from elsewhere, such as an engine: its text in a section, if that has one. */
export function textOfCode(section: object, code: string, values: Values = {}): string | undefined {
  if (!Object.hasOwn(section, code)) return undefined;
  const text = Reflect.get(section, code) as string | Filled<string>;
  return typeof text === 'string' ? text : text(values);
}
