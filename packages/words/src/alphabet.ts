export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae' };

/**
 * A word as tiles spell it: in small letters, with no accents but those of the alphabet's own letters. An alphabet
 * that lacks œ and æ has two letters for each. English, which names no alphabet, leaves them as they are.
 */
export function plainLetters(word: string, alphabet?: string): string {
  if (/^[a-z]*$/.test(word)) return word;
  const plain = (letter: string): string =>
    (alphabet && LIGATURES[letter]) ?? letter.normalize('NFD').replace(/\p{M}/gu, '');
  return word
    .trim()
    .toLowerCase()
    .normalize()
    .replace(/./gsu, (letter) => (alphabet?.includes(letter) ? letter : plain(letter)));
}
