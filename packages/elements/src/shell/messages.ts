import type { GameHost } from './attributes.js';

/** A text, or its plural forms by `Intl.PluralRules` category. `{name}` stands for a value. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Values = Readonly<Record<string, string | number>>;

/** A game's own texts. */
export interface GameTexts {
  readonly messages: Readonly<Record<string, Message>>;
  /** Texts that add to those, or stand in for them, in the kind of game that is on show. */
  readonly messagesOfTask?: () => Readonly<Record<string, Message>> | undefined;
  /** For a text that is a special case of another, the other's name. A host's text for that covers both. */
  readonly broaderNames?: Readonly<Record<string, string>>;
}

const SHARED_MESSAGES = {
  title: '',
  help: '',
  howToPlay: 'How to play',
  settings: 'Settings',
  sound: 'Sound',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  start: 'Start',
  quit: 'Quit',
  close: 'Close',
  on: 'On',
  off: 'Off',
  plainFont: 'Plain font',
  readBoard: 'Read the board',
  loading: 'Loading…',
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  equalsBest: 'Equal to your best',
  aboveBest: 'Not counted towards your best',
  playAgain: 'Play again',
  newBestText: 'Your best is now {score}.',
  askToQuit: 'Quit this game?',
  askToQuitText: 'This setting needs a new game.',
  quitWarning: 'It will be gone for good, and will not be scored.',
  playedElsewhere: 'This game was last played in another tab.',
  keepPlaying: 'Keep playing',
  secondsLeft: { one: '{count} second left.', other: '{count} seconds left.' },
  badOption: 'This game is not set up right',
  loadFailed: 'The words could not be loaded',
  loadFailedText: 'Check your connection, then try again.',
  tryAgain: 'Try again',
  unavailable: 'Progress is not kept in this browser.',
  newer: 'Progress from a newer version was left as it is.',
  damaged: 'A damaged record was set aside.',
};

export type SharedMessage = keyof typeof SHARED_MESSAGES;

/** Replacements for any of a game's texts, and for those that all games share. */
export type Messages<Name extends string> = Readonly<Partial<Record<Name | SharedMessage, Message>>>;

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

/** The language of the nearest element that names one, across shadow roots. */
function languageAround(element: Element | undefined): string {
  if (!element) return 'en';
  const named = element.closest('[lang]')?.getAttribute('lang');
  return named ?? languageAround((element.getRootNode() as Partial<ShadowRoot>).host);
}

function format(message: Message, values: Values, language: () => string): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[pluralOf(Number(values.count), language())] ?? message.other);
  return text.replace(/{(\w+)}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

function isMessage(given: unknown): given is Message {
  const forms = typeof given === 'object' && given && 'other' in given ? Object.values(given) : [given];
  return forms.every((form) => typeof form === 'string');
}

/** A text by its name: the host's if it has given one, or else the game's own or the shared one. */
export function textFor(
  host: GameHost,
  { messages: own, messagesOfTask, broaderNames }: GameTexts,
  name: string,
  values: Values,
): string {
  const given = Object(host.messages) as Readonly<Record<string, unknown>>;
  const replaced = given[name] ?? given[broaderNames?.[name] ?? name];
  if (isMessage(replaced)) return format(replaced, values, () => languageAround(host));
  const shared: Readonly<Record<string, Message>> = SHARED_MESSAGES;
  return format(messagesOfTask?.()?.[name] ?? own[name] ?? shared[name] ?? name, values, () => 'en');
}

/** Minutes and seconds, rounded up, so that 0:00 shows only when time is up. */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
