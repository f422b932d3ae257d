import blocked from '../data/blocked.js';

const WORDS = new Set(blocked.words);
const LOOKALIKES = new Map(
  Object.entries({ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i' }),
);
/** Rude wherever they stand, except inside these innocent words. */
const NEARLY_ALWAYS = /(?<!s)nigg(er|a(?!rd))|(?<!s)cunt/;

/** Something that is mostly digits, such as "P33" or "455", is a number and not a disguise. */
function decode(token: string): string {
  const isNumber = token.replace(/\D/g, '').length > token.length / 2;
  return isNumber ? token : token.replace(/[\d@$!]/g, (sign) => LOOKALIKES.get(sign) ?? sign);
}

/**
 * Whether a name holds a slur or a rude word, also when it is spaced out or written with digits.
 * Innocent words that contain one, such as "cockpit", pass.
 */
export function isOffensive(name: string): boolean {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [name, spaced].some((text) => {
    const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
    const decoded = plain.replace(/\S+/g, decode);
    return [plain, decoded, decoded.replace(/(.)\1{2,}/g, '$1')].some((spelling) => {
      const words = spelling.match(/[a-z]+/g) ?? [];
      const joined = words.join('');
      return (
        [...words, joined].some((word) => WORDS.has(word)) ||
        words.some((word) => NEARLY_ALWAYS.test(word)) ||
        blocked.fragments.some((fragment) => joined.includes(fragment))
      );
    });
  });
}
