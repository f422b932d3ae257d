import type { Option } from '@orbit-arcade/game-kit';
import type { LitElement, PropertyDeclaration, PropertyDeclarations } from 'lit';

/** The properties that every game has besides its options. `GameElement` says what each one means. */
export interface SharedProperties {
  seed: string | undefined;
  nextSeed: string | undefined;
  edition: string | undefined;
  daily: boolean | undefined;
  shareUrl: string | undefined;
  sound: boolean | undefined;
  practice: boolean | undefined;
  storage: 'none' | undefined;
  storageKey: string | undefined;
  messages: object | undefined;
  theme: 'dark' | 'light' | 'auto' | undefined;
}

export type GameHost = LitElement & SharedProperties;

/** Any core's table of options. */
export type AnyOptionTable = Readonly<Record<string, Option>>;

/** An element has a property for each option in its core's table. */
export type OptionProperties<Table> = Record<keyof Table, unknown>;

const SPELLINGS = new Map<string, unknown>([
  ['none', null],
  ['on', true],
  ['off', false],
]);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Reads an option's text. Frameworks put the same text in properties, so those come through here too. */
function readOption(given: unknown, kind: Option['kind']): unknown {
  if (typeof given !== 'string') return given;
  const text = given.trim();
  switch (kind) {
    case 'text':
      return text;
    case 'value':
      if (SPELLINGS.has(text)) return SPELLINGS.get(text);
      return /^\d+$/.test(text) ? Number(text) : text;
    case 'list':
      if (text.startsWith('[')) return parseJson(text);
      return text.split(/[,\n]/).flatMap((word) => word.trim() || []);
  }
}

export function isOn(given: unknown): boolean {
  return readOption(given, 'value') === true;
}

/** For an attribute that is on by being there. A framework may put its text in the property, or write `false` in it. */
export function isPresent(given: unknown): boolean {
  return ![undefined, null, false, 'false', 'off'].includes(given as string);
}

/** Declares a property that is set by an attribute of this kind. */
export function attribute(kind: Option['kind']): PropertyDeclaration {
  return { converter: (text: string | null) => readOption(text ?? undefined, kind) };
}

/** Declares a property and an attribute for each option in a table. That of `clueLanguage` is `clue-language`. */
export function optionProperties(table: AnyOptionTable): PropertyDeclarations {
  return Object.fromEntries(
    Object.entries(table).map(([name, { kind }]) => [
      name,
      { ...attribute(kind), attribute: name.replace(/[A-Z]/g, '-$&').toLowerCase() },
    ]),
  );
}

/** The options that the host has set. */
export function fixedOptions(host: GameHost, table: AnyOptionTable): Record<string, unknown> {
  const given = Object.entries(table).map(
    ([name, { kind }]) => [name, readOption(Reflect.get(host, name), kind)] as const,
  );
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}
