// All that the reader can say. It says it as a code and values, so that a page can use words of its own.
import type { ListChoices } from './choices.js';

const OPEN_IT = 'Open it, copy the words and paste them in, or save it as .docx, .xlsx or CSV.';

/** The English sentence for each code. `{name}` stands for one of its values, and `text` is an excerpt in quotes. */
export const LIST_WORDING = {
  'not-utf-8': 'Line {line}: the file is not UTF-8, so it was read as {encoding}. Check the accents.',
  'one-sheet': 'Of {count} sheets, only "{sheet}" was read.',
  'stray-quote': 'Line {line}: a quote mark is out of place, so each line was read by itself.',
  'split-at-spaces':
    'Line {line}: each space was taken to begin a new word. Use commas to keep a phrase whole.',
  'lines-are-phrases': 'Line {line}: each line was taken for one phrase. Put commas between separate words.',
  'all-words': 'Line {line}: everything was read as words, with no clues.',
  'run-is-clue':
    'Line {line}: the words after the first were taken for its clue. If they are all words, give each a line.',
  label: 'Line {line}: {text} was taken for a label, and skipped.',
  'clue-below': 'Line {line}: the line under each word was taken for its clue.',
  title: 'Line {line}: {text} was taken for a title, and skipped.',
  header: 'Line {line}: {text} was taken for a header.',
  'header-again': 'Line {line}: the header comes again, and was skipped.',
  'clue-first': 'Line {line}: the longer text comes first, so it was taken for the clue, here and below.',
  'long-words': 'Line {line}: the first column was taken for the words, though it is longer than the clues.',
  'two-languages': 'The words to learn were taken from {word}, and their clues from {clue}.',
  'words-or-clues': 'Line {line}: the second word of each line was taken for the clue to the first.',
  'few-clues':
    'Line {line}: from here on, a few lines were cut into a word and a clue, though most have no clue.',
  'maybe-pairs': 'Line {line}: every line was taken for a word, though every other one may be a clue.',
  'maybe-title': 'Line {line}: {text} was taken for an entry, though it may be a heading.',
  'surnames-first': 'Line {line}: what comes before a comma was taken for a surname.',
  'extra-columns': 'Line {line}: columns other than the word and its clue were left out, here and below.',
  'no-word': 'Line {line}: {text} has no word, and was skipped.',
  'no-letter': 'Line {line}: {text} has no letter to guess, and was skipped.',
  'damaged-letter': 'Line {line}: {text} has a damaged letter, and was skipped.',
  'word-too-long': 'Line {line}: {text} is over {most} characters, and was skipped.',
  duplicate: 'Line {line}: {text} is already on line {earlier}, and was skipped.',
  aside: 'Line {line}: {text} was taken out of the word.',
  answers: 'Line {line}: for {text}, each of these is right: {answers}.',
  'too-many-answers': 'Line {line}: {text} has over {most} answers, and was skipped.',
  'kept-whole': 'Line {line}: {text} was kept as one answer, to be written with its punctuation.',
  'unlike-others': 'Line {line}: {text} is unlike the other words. Check that it is one.',
  'no-clue': 'Line {line}: {text} has no clue. Check that it is not the end of the line above.',
  'clue-runs-on': 'Line {line}: everything after {text} was taken for its clue.',
  'clue-cut': 'Line {line}: the clue for {text} was cut to {most} characters.',
  others: 'The same goes for {count} more.',

  'bad-choice': 'The choice of {choice} does not fit this list.',
  'no-words': 'No words were found.',
  'too-large': 'This is over {megabytes} MB. Copy just the words and clues into a new file.',
  'too-large-unpacked':
    'This file holds over {megabytes} MB once it is unpacked. Copy just the words and clues into a new one.',
  'too-many-entries': 'This list has more than 5,000 entries. Split it into smaller lists.',
  'damaged-file': 'This file is damaged or cut off. Save it again, or paste the words in.',
  pdf: `This is a PDF. ${OPEN_IT}`,
  'rich-text': `This is a rich-text (Word or TextEdit) document. ${OPEN_IT}`,
  'old-office-file': `This is an old or password-protected Excel or Word file. ${OPEN_IT}`,
  'other-office-file': `This is a LibreOffice Writer, Numbers, Pages or presentation file. ${OPEN_IT}`,
  'web-page': `This is a web page or an XML file. ${OPEN_IT}`,
  'anki-package': `This is an Anki package, not its "Notes in Plain Text" export. ${OPEN_IT}`,
  'other-archive': `This is a zip file with no workbook or Word document in it. ${OPEN_IT}`,
  'not-text': `This is not a text file. ${OPEN_IT}`,
} as const;

type Code = keyof typeof LIST_WORDING;

/** A sentence for each code, in any language. */
export type ListWording = Readonly<Record<Code, string>>;

type NamesIn<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

type ValuesOf<Sentence> = [NamesIn<Sentence>] extends [never]
  ? { readonly values?: undefined }
  : { readonly values: Readonly<Record<NamesIn<Sentence>, string | number>> };

/** A note or an error, as a code with the values that its sentence needs. */
export type ListDetail = {
  [Each in Code]: { readonly code: Each } & ValuesOf<(typeof LIST_WORDING)[Each]>;
}[Code] & {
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
  const fill = (sentence: string, given: object = {}): string =>
    sentence.replace(/{(\w+)}/g, (_, name: string) => String(Reflect.get(given, name)));
  const sentence = fill(wording[code], values);
  return others ? `${sentence} ${fill(wording.others, { count: others.toLocaleString('en') })}` : sentence;
}
