// Turns what a teacher writes for one entry into every answer that is right.
import { lookAlike } from '../model/likeness.js';
import { countWords } from '../model/tidy.js';
import { isEnding, withEnding } from './endings.js';

/** "TRUE OR FALSE", all in capitals, is one phrase. */
const OR = /(?<=\p{Ll}\P{L}*) (?:OR|OU|ODER) | +\/ *| *\/ +|; |\/(?=(?:de|à|a) l(?:as?|os|')$)/u;
/** These part two answers only if those look alike. "gray or grey" has two, and "sooner or later" one. */
const MAYBE_OR = / (?:or|ou|oder|o) | ?, ?/;
/** Such as and/or, km/h, c/o, TCP/IP and 24/7. */
const SLASHED_WORD =
  /^((and|et|y|e|und)\/(or|ou|o|oder)|\p{L}{1,2}\/[^\P{L}ae]|n\/a|w\/out|[\p{Lu}/]{1,6}|.*\d.*)$/u;
/** An ending that stands by itself after a word: "heureux (-euse)", "abierto, -a". */
const LOOSE_ENDING =
  /(?<=\p{L})(?: ?\(-(\p{L}+)\)|,? ?\/? -(\p{L}+)$|[,/]-(\p{L}+)| \((e|a|ne|ve|euse|trice|i?ère|ive|e[ln]{2}e)\)|(?<=eu[xr]) \((se)\))/gu;
const JOINED_BRACKETS = /(?<=[\p{L})])\((\p{L}{1,5})\)/gu;
/** "(se) lever", "(s')asseoir", "prendre (un) café" */
const OPTIONAL_WORDS = /(?<![\p{L})])\(([^()]+)\)(?=.*\p{L})/gu;

function tidy(text: string): string {
  return text.replace(/ +/g, ' ').trim();
}

/** "abierto/a" or "el/la". */
function formsOfWord(word: string): string[] {
  const [first = '', ...others] = word.split('/');
  if (SLASHED_WORD.test(word) || !/^\P{L}?[\p{L}\p{M}'-]+(\/[\p{L}\p{M}'-]+)+\P{L}?$/u.test(word))
    return [word];
  return [first, ...others.map((other) => (isEndingOf(first, other) ? withEnding(first, other) : other))];
}

/** After a very short word, what looks like a long ending is a word too: "lui/elle", "son/ses", "out/in". */
function isEndingOf(word: string, other: string): boolean {
  return isEnding(other) && (word.length > 3 || (word.length === 3 && /^(.|[^i].)$/.test(other)));
}

/** "un chien/un chat" and "to get up/wake up" are two phrases each, and not one with a choice of word. */
function twoPhrasesIn(phrase: string): string[] | undefined {
  const [before = '', after = '', third] = phrase.split('/');
  const [first, second] = [before.split(' '), after.split(' ')];
  const joint = `${first.at(-1) ?? ''}/${second[0] ?? ''}`;
  if (third !== undefined || first.length < 2 || second.length < 2 || SLASHED_WORD.test(joint))
    return undefined;
  // The second may leave out how both begin: "j'aime le foot/le tennis".
  const restart = first.lastIndexOf(second[0] ?? '');
  if (restart >= 0) return [before, [...first.slice(0, restart), after].join(' ')];
  const areAlike = lookAlike(before, after) || second.some((word) => first.includes(word));
  return areAlike || (first.length === second.length && !isEnding(second[0] ?? ''))
    ? [before, after]
    : undefined;
}

/** The forms agree, so "el/la alumno/a" is the first of each and then the second of each. */
function splitSlashes(phrase: string): string[] {
  const phrases = twoPhrasesIn(phrase);
  if (phrases) return phrases;
  const words = phrase.split(' ').map(formsOfWord);
  const count = Math.max(...words.map(({ length }) => length));
  return Array.from({ length: count }, (_, form) =>
    words.map((forms) => forms[form] ?? forms.at(-1)).join(' '),
  );
}

/** Without the letters in brackets, and with them: "content(e)", "colo(u)r", "un(e) ami(e)". */
function splitJoinedBrackets(phrase: string): string[] {
  const withAll = phrase.replace(/(\p{L}+)\((\p{L}{1,5})\)(?!\p{L})/gu, (_, word: string, ending: string) =>
    isEnding(ending) ? withEnding(word, ending) : word + ending,
  );
  const forms = [phrase, withAll].flatMap((form) => [
    form.replace(JOINED_BRACKETS, ''),
    form.replace(JOINED_BRACKETS, '$1'),
  ]);
  return [forms[0] ?? '', ...forms.slice(2)];
}

function splitOptionalWords(phrase: string): string[] {
  return [phrase.replace(OPTIONAL_WORDS, '$1'), phrase.replace(OPTIONAL_WORDS, '')];
}

/** "coche, carro", beside the clue "car". The translation of a phrase such as "oui, merci" is longer. */
function areSynonyms(text: string, clue: string): boolean {
  const [first = '', second, third] = text.split(', ');
  const arePeers = second !== undefined && third === undefined && countWords(first) === countWords(second);
  const meaning = clue.replace(/^(an?|the|to) /i, '');
  const isOneMeaning = meaning !== '' && !meaning.includes(',') && countWords(meaning) <= countWords(first);
  return arePeers && isOneMeaning && !/[.?!]$/.test(text);
}

function splitChoices(text: string, clue: string): string[] {
  return text.split(OR).flatMap((choice) => {
    const [first = '', ...others] = choice.split(MAYBE_OR);
    return others.every((other) => lookAlike(first, other)) || areSynonyms(choice, clue)
      ? [first, ...others]
      : choice;
  });
}

/** Brackets agree with slashes: "le/la chanteur(-euse)" has two forms, and not four. */
function formsOf(choice: string): string[] {
  const forms = [...new Set(splitJoinedBrackets(choice))].map(splitSlashes);
  const agree = forms.length === 2 && forms.every(({ length }) => length === 2);
  return agree ? forms.flatMap((pair, form) => pair[form] ?? []) : forms.flat();
}

/** Whether the brackets at the end of a cell hold an ending, and not a remark. */
export function endsInEnding(text: string): boolean {
  return text.match(LOOSE_ENDING)?.some((ending) => text.endsWith(ending)) ?? false;
}

/** Every answer that a text such as `content(e)` or `grey/gray` stands for, with the usual one first. */
export function answersIn(text: string, clue = ''): string[] {
  const joined = text
    .replace(LOOSE_ENDING, (_, ...endings: (string | undefined)[]) => `(${endings.slice(0, 5).join('')})`)
    .replace(/ ?\/ ?(\p{L}+)$/u, (whole, last: string) =>
      last.length < 3 && isEnding(last) ? `/${last}` : whole,
    );
  const answers = splitChoices(joined, clue).flatMap(formsOf).flatMap(splitOptionalWords).map(tidy);
  return [...new Set(answers.filter((answer) => /\p{L}/u.test(answer)))];
}
