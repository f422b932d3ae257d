// Which key uncovers which character, and which keys a game offers.

function letters(first: string, last: string): string[] {
  const start = first.charCodeAt(0);
  return Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, place) =>
    String.fromCharCode(start + place),
  );
}

const LATIN = letters('a', 'z');
const FIRST_ALPHABETS = [LATIN, letters('α', 'ω'), letters('а', 'я')];
/** Hebrew and Arabic. */
const ALPHABETS = [...FIRST_ALPHABETS, letters('א', 'ת'), [...letters('ا', 'غ'), ...letters('ف', 'ي')]];

/** Letters that a language counts as its own, and not as accented forms. */
const OWN_LETTERS = new Map(
  Object.entries({
    be: 'ёіў',
    cs: 'čřšž',
    da: 'æøå',
    de: 'ß',
    es: 'ñ',
    et: 'šžõäöü',
    fa: 'پچژکگی',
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
function isLetter(character: string, { hasFirstRules }: Writing): boolean {
  return (hasFirstRules ? /^\p{L}/u : /^[^\P{L}\p{Lm}ºª]/u).test(character);
}

/** Splits text into the characters that a reader sees, each with its accents. */
export function charactersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

function ownLetters({ language, hasFirstRules }: Writing): string {
  const [code = ''] = language.split('-');
  return hasFirstRules && code === 'fa' ? '' : (OWN_LETTERS.get(code) ?? '');
}

function withoutMarks(letter: string, own: string): string {
  if (own.includes(letter)) return letter;
  const key = PLAIN[UNMARKED.indexOf(letter)] ?? letter;
  return own.includes(key) ? key : key.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

/** The usual form of a small letter. That of µ is the Greek μ, with which it shares a capital. */
function usualForm(letter: string, own: string): string {
  // Persian has its own forms of two letters, which an Arabic keyboard lacks.
  if (own.includes('ک') && 'كي'.includes(letter)) return letter === 'ك' ? 'ک' : 'ی';
  if (FINAL.test(letter)) return String.fromCharCode(letter.charCodeAt(0) + 1);
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital.toLowerCase() : letter;
}

/** The key that uncovers a character, or `null` if it is not a letter. */
export function keyOf(character: string, writing: Writing): string | null {
  if (!isLetter(character, writing)) return null;
  const own = `${ownLetters(writing)}й`;
  const small = character === 'I' && own.includes('ı') ? 'ı' : character.toLowerCase().normalize();
  const key = withoutMarks(small, own);
  // Taking the mark off ǣ leaves æ, which has to be made plain in its turn.
  return writing.hasFirstRules || own.includes(key) ? key : withoutMarks(usualForm(key, own), own);
}

/** The key of each character. In a word such as 1º, which has nothing else to guess, a modifier is a letter after all. */
export function keysOf(word: string, writing: Writing): (string | null)[] {
  const keys = charactersOf(word).map((character) => keyOf(character, writing));
  return keys.some(Boolean) || writing.hasFirstRules
    ? keys
    : keysOf(word, { ...writing, hasFirstRules: true });
}

/** Whole alphabets, chosen by the whole list, so that the keys say nothing about any one word. */
export function keyboardFor(words: readonly string[], writing: Writing): string[] {
  const own = Array.from(ownLetters(writing));
  // A built-in pool is thousands of plain words, and taking them apart would hold up the page.
  if (/^[a-z]+$/.test(words.join(''))) return [...LATIN, ...own];
  const needed = [...new Set(words.flatMap((word) => keysOf(word, writing)))]
    .filter((key) => key !== null)
    .sort();
  const whole = (writing.hasFirstRules ? FIRST_ALPHABETS : ALPHABETS)
    .filter((alphabet) => alphabet.some((letter) => needed.includes(letter)))
    .flat()
    .filter((letter) => keyOf(letter, writing) === letter);
  return [...new Set([...whole, ...own, ...needed])];
}
