import { oneOf, type Field } from './parse.js';

/** All that is known about one of a game's options. It is a `Field`, so `parseFields` reads a table of them. */
export interface Option<T = unknown> extends Field<T> {
  /** A `value` is one of a few, a `text` is typed freely, and a `list` holds words. */
  readonly kind: 'value' | 'text' | 'list';
  /** The values to offer a person. `read` may take more. */
  readonly choices?: readonly T[];
  /** The most entries that a list may have. */
  readonly most?: number;
  /** The options that stop applying when this one is given. */
  readonly replaces?: readonly string[];
}

/** A game's options by name. Attributes, settings and forms are all made from it. */
export type OptionTable<Options = Record<string, unknown>> = {
  readonly [Name in keyof Options]-?: Option<Options[Name]>;
};

/** An option that is one of these choices. */
export function choiceOf<const T>(choices: readonly T[], fallback: NoInfer<T>): Option<T> {
  return { kind: 'value', ...oneOf(choices), choices, fallback };
}
