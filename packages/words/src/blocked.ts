import blocked from '../data/blocked.js';

const WORDS = new Set(blocked.words);
const WORDS_WITH_ACCENTS = new Set(blocked.withAccents);
const LOOKALIKES = new Map(
  Object.entries({ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i' }),
);
/** Rude wherever they stand, except inside these innocent words. */
const NEARLY_ALWAYS = /(?<!s)nigg(er|a(?!rd))|(?<!s)cunt/;

/** People's names that are also on the list. These few are model-labelled. */
const GIVEN_NAMES = new Set(['dick', 'fanny', 'willy', 'nance', 'hebe', 'sissy', 'quim']);
const SURNAMES = new Set(
  `baise batard boche boluda burnes butt chier chiera cock cocu coit condon
  connard coon cretin dick dike dyke gachupin gode heil jodon joto kraut
  mamon mearse mong mongolo nance negre poon verga willy zorra`.split(/\s+/),
);
const PARTICLES = new Set(['van', 'von', 'de', 'den', 'der']);

/** Whether the word at this place reads as a part of an ordinary name, as in "Fanny" or "Van Dyke". */
function isPartOfName(words: readonly string[], place: number, isRealName: boolean): boolean {
  const word = words[place] ?? '';
  if (place === 0) return GIVEN_NAMES.has(word) && (isRealName || (words[1]?.length ?? 1) === 1);
  return SURNAMES.has(word) && (isRealName || PARTICLES.has(words[place - 1] ?? ''));
}

/** Letters that stand alone are read together, as in "s p a c e d". Longer words never are: "Ana L" is a name. */
function wordsOf(spelling: string): string[] {
  const joined = spelling.replace(/(?<![a-z])[a-z](?:[^a-z]+[a-z](?![a-z]))+/g, (run) =>
    run.replace(/[^a-z]/g, ''),
  );
  return joined.match(/[a-z]+/g) ?? [];
}

function isRude(word: string): boolean {
  return (
    WORDS.has(word) ||
    NEARLY_ALWAYS.test(word) ||
    blocked.fragments.some((fragment) => word.includes(fragment))
  );
}

/** Something that is mostly digits, such as "P33" or "455", is a number and not a disguise. */
function decode(token: string): string {
  const isNumber = token.replace(/\D/g, '').length > token.length / 2;
  return isNumber ? token : token.replace(/[\d@$!]/g, (sign) => LOOKALIKES.get(sign) ?? sign);
}

/**
 * Whether a name holds a slur or a rude word in English, Spanish or French, also when it is spaced out or written with digits.
 * Innocent words that contain one, such as "cockpit", pass, and so do a few ordinary names. With `isRealName`, for
 * where people give their own names, such a surname passes after any first name.
 */
export function isOffensive(
  name: string,
  { isRealName = false }: { readonly isRealName?: boolean } = {},
): boolean {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [name, spaced].some((text) => {
    const asSpelled =
      text
        .normalize()
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [];
    if (asSpelled.some((word) => WORDS_WITH_ACCENTS.has(word))) return true;
    const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
    const decoded = plain.replace(/\S+/g, decode);
    return [plain, decoded, decoded.replace(/(.)\1{2,}/g, '$1')].some((spelling) => {
      const words = wordsOf(spelling);
      return words.some((word, place) => isRude(word) && !isPartOfName(words, place, isRealName));
    });
  });
}
