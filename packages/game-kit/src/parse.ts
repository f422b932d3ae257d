/** A refusal's message as a code and values, for those who word it themselves or in another language. */
export interface Detail {
  readonly code: string;
  readonly values: Readonly<Record<string, string | number>>;
}

/** A value that passed its checks, or why it did not: `reason` for programs, `message` for people. */
export type Parsed<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly reason: string; readonly message: string; readonly detail?: Detail };

/** How to read one field of an object. */
export interface Field<T> {
  /** Gives the clean value, or a message that ends the sentence "<key> …". */
  readonly read: (input: unknown) => Parsed<T>;
  /** Used when the key is left out. A field without one is required. */
  readonly fallback?: T;
}

type Fields<T> = { readonly [Key in keyof T]-?: Field<T[Key]> };

/** Wraps a value that passed. */
export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

/** Says why a value did not pass. */
export function reject(reason: string, message: string, detail?: Detail): Parsed<never> {
  return { ok: false, reason, message, ...(detail && { detail }) };
}

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** A short, safe description of any value, for an error message. */
export function quote(input: unknown): string {
  if (typeof input === 'string') return JSON.stringify(input.length > 40 ? `${input.slice(0, 40)}…` : input);
  if (typeof input === 'number' || typeof input === 'boolean' || input === null) return String(input);
  return Array.isArray(input) ? 'a list' : typeof input;
}

/** A field that holds one of `choices` or, if `range` is given, a whole number within it. */
export function oneOf<const T>(choices: readonly T[]): Field<T>;
export function oneOf<const T>(
  choices: readonly T[],
  range: readonly [min: number, max: number],
): Field<T | number>;
export function oneOf(choices: readonly unknown[], range?: readonly [number, number]): Field<unknown> {
  const wanted = [
    ...(range ? [`a whole number from ${range[0]} to ${range[1]}`] : []),
    ...choices.map(quote),
  ];
  return {
    read(input) {
      const whole = typeof input === 'number' && Number.isInteger(input);
      return choices.includes(input) || (whole && range && input >= range[0] && input <= range[1])
        ? accept(input)
        : reject('bad-value', `must be ${wanted.join(' or ')}, not ${quote(input)}`);
    },
  };
}

/** A field that holds text of at most `longest` characters. */
export function text(longest: number): Field<string> {
  return {
    read: (input) =>
      typeof input === 'string' && input.length <= longest
        ? accept(input)
        : reject('bad-value', `must be text of at most ${longest} characters, not ${quote(input)}`),
  };
}

/** Reads an object that has these fields and no others. */
export function parseFields<T extends object>(input: unknown, fields: Fields<T>): Parsed<T> {
  if (!isRecord(input)) return reject('not-an-object', `Expected an object, not ${quote(input)}.`);
  for (const key in input) {
    if (!Object.hasOwn(fields, key)) {
      const message = `${quote(key)} is not one of ${Object.keys(fields).join(', ')}.`;
      return reject('unknown-key', message, { code: 'unknown-key', values: { key: quote(key) } });
    }
  }

  const value: Partial<T> = {};
  for (const key in fields) {
    const field = fields[key];
    const parsed =
      input[key] === undefined && 'fallback' in field ? accept(field.fallback) : field.read(input[key]);
    if (!parsed.ok) {
      const detail = parsed.detail ?? { code: 'bad-value', values: { key: quote(key) } };
      return reject(parsed.reason, `${key} ${parsed.message}.`, detail);
    }
    if (parsed.value !== undefined) value[key] = parsed.value;
  }
  return accept(value as T);
}

/** Makes a `parseAction` from the fields of each type of action. */
export function actionParser<Action extends { readonly type: string }>(shapes: {
  readonly [Each in Action as Each['type']]: Fields<Omit<Each, 'type'>>;
}): (input: unknown) => Parsed<Action> {
  const type = oneOf(Object.keys(shapes));
  const byType = new Map<unknown, object>(
    Object.entries<object>(shapes).map(([name, fields]) => [name, { type, ...fields }]),
  );
  return (input) => {
    const fields = byType.get(isRecord(input) && input.type);
    return fields
      ? parseFields(input, fields as Fields<Action>)
      : reject('unknown-action', `An action's type is one of ${Object.keys(shapes).join(', ')}.`);
  };
}
