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

export const LETTER = /^\p{L}/u;

/** Splits text into the characters that a reader sees, each with its accents. */
export function charactersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

function ownLetters(language: string): string {
  return OWN_LETTERS.get(language.split('-')[0] ?? '') ?? '';
}

/** The key that uncovers a character, or `null` if it is not a letter. */
export function keyOf(character: string, language: string): string | null {
  if (!LETTER.test(character)) return null;
  const own = `${ownLetters(language)}й`;
  let key = character === 'I' && own.includes('ı') ? 'ı' : character.toLowerCase().normalize();
  if (own.includes(key)) return key;
  key = PLAIN[UNMARKED.indexOf(key)] ?? key;
  return own.includes(key) ? key : key.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

/** Whole alphabets, chosen by the whole list, so that the keys say nothing about any one word. */
export function keyboardFor(words: readonly string[], language: string): string[] {
  // A built-in pool is thousands of plain words, and taking them apart would hold up the page.
  if (/^[a-z]+$/.test(words.join(''))) return Array.from(LATIN + ownLetters(language));
  const characters = new Set(words.flatMap(charactersOf));
  const needed = [...characters].flatMap((character) => keyOf(character, language) ?? []).sort();
  const alphabets = [LATIN, GREEK, CYRILLIC].filter((alphabet) =>
    needed.some((key) => alphabet.includes(key)),
  );
  return [...new Set([...Array.from(alphabets.join('') + ownLetters(language)), ...needed])];
}
