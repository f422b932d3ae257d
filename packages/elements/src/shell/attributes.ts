import type { PropertyDeclaration } from 'lit';

/** How an option is spelled in an attribute. */
export type OptionKind = 'value' | 'text' | 'list';

const SPELLINGS = new Map<string, unknown>([
  ['none', null],
  ['on', true],
  ['off', false],
]);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Reads an option's text. Frameworks put the same text in properties, so those come through here too. */
export function readOption(given: unknown, kind: OptionKind): unknown {
  if (typeof given !== 'string') return given;
  const text = given.trim();
  if (kind === 'text') return text;
  if (kind === 'value')
    return SPELLINGS.has(text) ? SPELLINGS.get(text) : /^\d+$/.test(text) ? Number(text) : text;
  if (text.startsWith('[')) return parseJson(text);
  return text.split(/[,\n]/).flatMap((word) => word.trim() || []);
}

/** Declares a property that is set by an attribute of this kind. */
export function option(kind: OptionKind): PropertyDeclaration {
  return { type: kind, converter: (text: string | null) => readOption(text ?? undefined, kind) };
}

/** The properties that every game has besides its options. */
export const SHARED_PROPERTIES = {
  seed: {},
  nextSeed: { attribute: false },
  edition: {},
  sound: option('value'),
  practice: option('value'),
  storage: {},
  storageKey: { attribute: 'storage-key' },
  messages: { converter: (text: string | null) => parseJson(text ?? '{}') },
} satisfies Record<string, PropertyDeclaration>;

/** What the controller reads from its element. */
export interface SharedProperties {
  /** Makes every game the same one. */
  seed: string | undefined;
  /** The seed for the next game only. */
  nextSeed: string | undefined;
  /** The edition to play. The default is the newest. */
  edition: string | undefined;
  /** Whether sound is on until the player says otherwise. */
  sound: boolean | undefined;
  /** While it is on, no game sets a best. */
  practice: boolean | undefined;
  /** With `none`, nothing is stored. */
  storage: 'none' | undefined;
  /** Keeps this element's saves and bests apart from others'. */
  storageKey: string | undefined;
  /** Replaces any text. */
  messages: object | undefined;
}
