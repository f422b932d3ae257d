// The one format of every text, in the games and on the site.

/**
 * A text, in which `{name}` stands for a value. Or its plural forms by `Intl.PluralRules` category, of which the value
 * `count` picks one. A `zero` form is used for a count of 0 in any language.
 */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** What goes in the place of each `{name}`. */
export type Values = Readonly<Record<string, string | number>>;

/** Plural rules are slow to make, and every move needs some. */
const plurals = new Map<string, Intl.PluralRules>();

function pluralOf(count: number, language: string): Intl.LDMLPluralRule {
  // Brazilians say "0 pontos" too, though Unicode's rules for Brazil make 0 singular.
  const rules = plurals.get(language) ?? new Intl.PluralRules(/^pt\b/.test(language) ? 'pt-PT' : language);
  plurals.set(language, rules);
  return rules.select(count);
}

function formOf(message: Message, count: number, language: string): string {
  if (typeof message === 'string') return message;
  return (count === 0 ? message.zero : undefined) ?? message[pluralOf(count, language)] ?? message.other;
}

/** Puts a message into words. `language` is a valid tag. A `count` is written as that language groups its digits. */
export function formatMessage(message: Message, values: Values, language: string): string {
  const count = Number(values.count);
  const written: Values = count >= 1000 ? { ...values, count: count.toLocaleString(language) } : values;
  return formOf(message, count, language).replace(/{(\w+)}/g, (placeholder, name: string) =>
    String(written[name] ?? placeholder),
  );
}

/** Whether something is a text or a set of plural forms. */
export function isMessage(given: unknown): given is Message {
  const forms = typeof given === 'object' && given && 'other' in given ? Object.values(given) : [given];
  return forms.every((form) => typeof form === 'string');
}

/** Joins those of some sentences that apply. */
export function sentences(...all: readonly (string | false | 0 | null | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}
