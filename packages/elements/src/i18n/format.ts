// Turns the name of a text into words.
import type { Translation } from '../languages/translation.js';
import type { Language } from './language.js';
import { SHARED_MESSAGES, type Message } from '../chrome/messages/en.js';

export type Values = Readonly<Record<string, string | number>>;

type Texts = Readonly<Record<string, Message>> | undefined;

/** A game's own texts. */
export interface GameTexts {
  /** The English ones, or those of a translation. The first set that has a text gives it. */
  messagesIn(translation: Translation | undefined): readonly Texts[];
  /** For a text that is a special case of another, the other's name. A host's text for that covers both. */
  readonly broaderNames?: Readonly<Record<string, string>>;
}

/** Plural rules are slow to make, and every move needs some. */
const plurals = new Map<string, Intl.PluralRules>();

function pluralOf(count: number, language: string): Intl.LDMLPluralRule {
  try {
    const rules = plurals.get(language) ?? new Intl.PluralRules(language);
    plurals.set(language, rules);
    return rules.select(count);
  } catch {
    return 'other';
  }
}

function format(message: Message, values: Values, language: string): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[pluralOf(Number(values.count), language)] ?? message.other);
  return text.replace(/{(\w+)}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

function isMessage(given: unknown): given is Message {
  const forms = typeof given === 'object' && given && 'other' in given ? Object.values(given) : [given];
  return forms.every((form) => typeof form === 'string');
}

interface WordedGame {
  readonly host: { readonly messages: object | undefined };
  readonly parts: GameTexts;
  readonly language: Language;
}

/** A text by its name: the host's if it has given one, or else the game's own or the shared one. */
export function textFor({ host, parts, language }: WordedGame, name: string, values: Values): string {
  const given = Object(host.messages) as Readonly<Record<string, unknown>>;
  const replaced = given[name] ?? given[parts.broaderNames?.[name] ?? name];
  if (isMessage(replaced)) return format(replaced, values, language.around);
  const all: Texts[] = [...parts.messagesIn(language.texts), language.texts?.shared ?? SHARED_MESSAGES];
  return format(all.find((texts) => texts?.[name])?.[name] ?? name, values, language.shown);
}

/** Minutes and seconds, rounded up, so that 0:00 shows only when time is up. */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
