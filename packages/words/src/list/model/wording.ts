// All that the reader can say. It says it as a code and values, so that a page can use words of its own.
import type { ListChoices } from './choices.js';

/** `text` is an excerpt from the list, in quotes. */
type Line = { readonly line: number };
type Size = { readonly megabytes: number };
type Quoted = Line & { readonly text: string };

const OPEN_IT = 'Open it, copy the words and paste them in, or save it as .docx, .xlsx or CSV.';

/** The English sentence for each code. */
export const LIST_WORDING = {
  'not-utf-8': ({ line, encoding }: Line & { readonly encoding: string }): string =>
    `Line ${line}: the file is not UTF-8, so it was read as ${encoding}. Check the accents.`,
  'one-sheet': ({ sheet, count }: { readonly sheet: string; readonly count: number }): string =>
    `Of ${count} sheets, only "${sheet}" was read.`,
  'stray-quote': ({ line }: Line): string =>
    `Line ${line}: a quote mark is out of place, so each line was read by itself.`,
  'split-at-spaces': ({ line }: Line): string =>
    `Line ${line}: each space was taken to begin a new word. Use commas to keep a phrase whole.`,
  'lines-are-phrases': ({ line }: Line): string =>
    `Line ${line}: each line was taken for one phrase. Put commas between separate words.`,
  'all-words': ({ line }: Line): string => `Line ${line}: everything was read as words, with no clues.`,
  'run-is-clue': ({ line }: Line): string =>
    `Line ${line}: the words after the first were taken for its clue. If they are all words, give each a line.`,
  label: ({ line, text }: Quoted): string => `Line ${line}: ${text} was taken for a label, and skipped.`,
  'clue-below': ({ line }: Line): string => `Line ${line}: the line under each word was taken for its clue.`,
  title: ({ line, text }: Quoted): string => `Line ${line}: ${text} was taken for a title, and skipped.`,
  header: ({ line, text }: Quoted): string => `Line ${line}: ${text} was taken for a header.`,
  'header-again': ({ line }: Line): string => `Line ${line}: the header comes again, and was skipped.`,
  'clue-first': ({ line }: Line): string =>
    `Line ${line}: the longer text comes first, so it was taken for the clue, here and below.`,
  'long-words': ({ line }: Line): string =>
    `Line ${line}: the first column was taken for the words, though it is longer than the clues.`,
  'two-languages': ({ word, clue }: { readonly word: string; readonly clue: string }): string =>
    `The words to learn were taken from ${word}, and their clues from ${clue}.`,
  'words-or-clues': ({ line }: Line): string =>
    `Line ${line}: the second word of each line was taken for the clue to the first.`,
  'few-clues': ({ line }: Line): string =>
    `Line ${line}: from here on, a few lines were cut into a word and a clue, though most have no clue.`,
  'maybe-pairs': ({ line }: Line): string =>
    `Line ${line}: every line was taken for a word, though every other one may be a clue.`,
  'maybe-title': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} was taken for an entry, though it may be a heading.`,
  'surnames-first': ({ line }: Line): string =>
    `Line ${line}: what comes before a comma was taken for a surname.`,
  'extra-columns': ({ line }: Line): string =>
    `Line ${line}: columns other than the word and its clue were left out, here and below.`,
  'no-word': ({ line, text }: Quoted): string => `Line ${line}: ${text} has no word, and was skipped.`,
  'no-letter': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} has no letter to guess, and was skipped.`,
  'damaged-letter': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} has a damaged letter, and was skipped.`,
  'word-too-long': ({ line, text, most }: Quoted & { readonly most: number }): string =>
    `Line ${line}: ${text} is over ${most} characters, and was skipped.`,
  duplicate: ({ line, text, earlier }: Quoted & { readonly earlier: number }): string =>
    `Line ${line}: ${text} is already on line ${earlier}, and was skipped.`,
  aside: ({ line, text }: Quoted): string => `Line ${line}: ${text} was taken out of the word.`,
  answers: ({ line, text, answers }: Quoted & { readonly answers: string }): string =>
    `Line ${line}: for ${text}, each of these is right: ${answers}.`,
  'too-many-answers': ({ line, text, most }: Quoted & { readonly most: number }): string =>
    `Line ${line}: ${text} has over ${most} answers, and was skipped.`,
  'kept-whole': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} was kept as one answer, to be written with its punctuation.`,
  'unlike-others': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} is unlike the other words. Check that it is one.`,
  'no-clue': ({ line, text }: Quoted): string =>
    `Line ${line}: ${text} has no clue. Check that it is not the end of the line above.`,
  'clue-runs-on': ({ line, text }: Quoted): string =>
    `Line ${line}: everything after ${text} was taken for its clue.`,
  'clue-cut': ({ line, text, most }: Quoted & { readonly most: number }): string =>
    `Line ${line}: the clue for ${text} was cut to ${most} characters.`,
  others: ({ count }: { readonly count: number }): string =>
    `The same goes for ${count.toLocaleString('en')} more.`,

  'bad-choice': ({ choice }: { readonly choice: string }): string =>
    `The choice of ${choice} does not fit this list.`,
  'no-words': (): string => 'No words were found.',
  'too-large': ({ megabytes }: Size): string =>
    `This is over ${megabytes} MB. Copy just the words and clues into a new file.`,
  'too-large-unpacked': ({ megabytes }: Size): string =>
    `This file holds over ${megabytes} MB once it is unpacked. Copy just the words and clues into a new one.`,
  'too-many-entries': (): string => 'This list has more than 5,000 entries. Split it into smaller lists.',
  'damaged-file': (): string => 'This file is damaged or cut off. Save it again, or paste the words in.',
  pdf: (): string => `This is a PDF. ${OPEN_IT}`,
  'rich-text': (): string => `This is a rich-text (Word or TextEdit) document. ${OPEN_IT}`,
  'old-office-file': (): string => `This is an old or password-protected Excel or Word file. ${OPEN_IT}`,
  'other-office-file': (): string =>
    `This is a LibreOffice Writer, Numbers, Pages or presentation file. ${OPEN_IT}`,
  'web-page': (): string => `This is a web page or an XML file. ${OPEN_IT}`,
  'anki-package': (): string => `This is an Anki package, not its "Notes in Plain Text" export. ${OPEN_IT}`,
  'other-archive': (): string => `This is a zip file with no workbook or Word document in it. ${OPEN_IT}`,
  'not-text': (): string => `This is not a text file. ${OPEN_IT}`,
};

/** A sentence for each code, in any language. */
export type ListWording = typeof LIST_WORDING;

/** A note or a refusal, as a code with the values that its sentence needs. */
export type ListDetail = {
  [Code in keyof ListWording]: { readonly code: Code } & (Parameters<ListWording[Code]> extends [infer Values]
    ? { readonly values: Values }
    : { readonly values?: undefined });
}[keyof ListWording] & {
  /** How many more notes of its kind this one stands for. */
  readonly others?: number;
  /** A note that has this is a doubt, to ask a person about. Adding these choices gives the other reading. */
  readonly instead?: ListChoices;
};

/** Puts a note or a refusal into words. */
export function describeDetail(
  { code, values, others }: ListDetail,
  wording: ListWording = LIST_WORDING,
): string {
  const sentence = wording[code] as (given: typeof values) => string;
  return others ? `${sentence(values)} ${wording.others({ count: others })}` : sentence(values);
}
