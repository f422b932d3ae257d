import { accept, oneOf, type Field, type Parsed } from './parse.js';

/** All that is known about one of a game's options. It is a `Field`, so `parseFields` reads a table of them. */
export interface Option<T = unknown> extends Field<T> {
  /** A `value` is one of a few, a `text` is typed freely, and a `list` holds words. */
  readonly kind: 'value' | 'text' | 'list';
  /** The values to offer a person. `read` may take more. */
  readonly choices?: readonly T[];
  /** The most entries that a list may have. */
  readonly most?: number;
  /** The options that stop applying when parsed options have this one. */
  readonly replaces?: readonly string[];
  /** The default, for an option that parsed options leave out while it has that value. */
  readonly implied?: T;
  /** Whether it suits the player and leaves the puzzle as it is, so that their choice follows them to every set-up. */
  readonly isPersonal?: boolean;
}

/** A game's options by name. Attributes, settings and forms are all made from it. */
export type OptionTable<Options = Record<string, unknown>> = {
  readonly [Name in keyof Options]-?: Option<Options[Name]>;
};

/** An option that is one of these choices. */
export function choiceOf<const T>(choices: readonly T[], fallback: NoInfer<T>): Option<T> {
  return { kind: 'value', ...oneOf(choices), choices, fallback };
}

/**
 * The same, for an option that is added after a release. It is left out of parsed options while it is `implied`,
 * so that the recordings, saves and bests from before it still match.
 */
export function addedChoiceOf<const T>(choices: readonly T[], implied: NoInfer<T>): Option<T | undefined> {
  const field = oneOf(choices);
  const read = (input: unknown): Parsed<T | undefined> =>
    input === implied ? accept(undefined) : field.read(input);
  return { kind: 'value', read, choices, implied, fallback: undefined };
}

/** Parsed options leave out whatever is implied, which a player could then change. This fixes it too. */
export function withImplied(
  table: Readonly<Record<string, Option>>,
  options: object,
): Record<string, unknown> {
  const implied = Object.entries(table).flatMap(([name, { implied: value }]) =>
    value === undefined ? [] : [[name, value]],
  );
  return { ...(Object.fromEntries(implied) as object), ...options };
}
