export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

const STAND_INS: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ς: 'σ' };

/**
 * A word as tiles spell it: in small letters, with no accents but those of the alphabet's own letters. An alphabet
 * that lacks œ and æ has two letters for each, and σ serves for ς. English, which names no alphabet, leaves them as they are.
 */
export function plainLetters(word: string, alphabet?: string): string {
  if (/^[a-z]*$/.test(word)) return word;
  const plain = (letter: string): string =>
    (alphabet && STAND_INS[letter]) ?? letter.normalize('NFD').replace(/\p{M}/gu, '');
  return word
    .trim()
    .toLocaleLowerCase(alphabet?.includes('ı') ? 'tr' : 'en')
    .normalize()
    .replace(/./gsu, (letter) => (alphabet?.includes(letter) ? letter : plain(letter)));
}
