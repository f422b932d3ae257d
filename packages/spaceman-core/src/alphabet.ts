// Which key uncovers which character, and which keys a game offers.

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const CYRILLIC = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';

/** Letters that a language counts as its own, and not as accented forms. */
const OWN_LETTERS = new Map(
  Object.entries({
    be: 'ёіў',
    cs: 'čřšž',
    da: 'æøå',
    de: 'ß',
    es: 'ñ',
    et: 'šžõäöü',
    fi: 'åäö',
    gl: 'ñ',
    hr: 'čćđšž',
    hu: 'öü',
    is: 'áðéíóúýþæö',
    lt: 'ąčęėįšųūž',
    lv: 'āčēģīķļņšūž',
    mk: 'ѓѕјљњќџ',
    nb: 'æøå',
    nn: 'æøå',
    no: 'æøå',
    pl: 'ąćęłńóśźż',
    ro: 'ăâîșț',
    ru: 'ё',
    sk: 'äčďľňôšťž',
    sl: 'čšž',
    sv: 'åäö',
    tr: 'çğıöşü',
    uk: 'ґєії',
  }),
);

/** Each letter here is found by the one below it. Unicode does not take these apart. */
const UNMARKED = 'ßæœøłđðþıςőű';
const PLAIN = 'saoolddtiσöü';

/** Hebrew's final letters. Each comes just before its usual form in Unicode. */
const FINAL = /[ךםןףץ]/;

/** How a game's words are written. */
export interface Writing {
  readonly language: string;
  /** Edition 1 of English left some letters with no key that finds them. Its recordings still replay by those rules. */
  readonly hasFirstRules: boolean;
}

/** Modifiers, such as the ʻ of Hawaiian, and the º of Spanish, are on no keyboard that a child has. */
export function isLetter(character: string, { hasFirstRules }: Pick<Writing, 'hasFirstRules'>): boolean {
  return (hasFirstRules ? /^\p{L}/u : /^[^\P{L}\p{Lm}ºª]/u).test(character);
}

/** Splits text into the characters that a reader sees, each with its accents. */
export function charactersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

function ownLetters(language: string): string {
  return OWN_LETTERS.get(language.split('-')[0] ?? '') ?? '';
}

function withoutMarks(letter: string, own: string): string {
  if (own.includes(letter)) return letter;
  const key = PLAIN[UNMARKED.indexOf(letter)] ?? letter;
  return own.includes(key) ? key : key.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

/** The usual form of a small letter. That of µ is the Greek μ, with which it shares a capital. */
function usualForm(letter: string): string {
  if (FINAL.test(letter)) return String.fromCharCode(letter.charCodeAt(0) + 1);
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital.toLowerCase() : letter;
}

/** The key that uncovers a character, or `null` if it is not a letter. */
export function keyOf(character: string, writing: Writing): string | null {
  if (!isLetter(character, writing)) return null;
  const own = `${ownLetters(writing.language)}й`;
  const small = character === 'I' && own.includes('ı') ? 'ı' : character.toLowerCase().normalize();
  const key = withoutMarks(small, own);
  // Taking the mark off ǣ leaves æ, which has to be made plain in its turn.
  return writing.hasFirstRules || own.includes(key) ? key : withoutMarks(usualForm(key), own);
}

/** Whole alphabets, chosen by the whole list, so that the keys say nothing about any one word. */
export function keyboardFor(words: readonly string[], writing: Writing): string[] {
  const own = ownLetters(writing.language);
  // A built-in pool is thousands of plain words, and taking them apart would hold up the page.
  if (/^[a-z]+$/.test(words.join(''))) return Array.from(LATIN + own);
  const characters = new Set(words.flatMap(charactersOf));
  const needed = [...characters].flatMap((character) => keyOf(character, writing) ?? []).sort();
  const alphabets = [LATIN, GREEK, CYRILLIC].filter((alphabet) =>
    needed.some((key) => alphabet.includes(key)),
  );
  return [...new Set([...Array.from(alphabets.join('') + own), ...needed])];
}
