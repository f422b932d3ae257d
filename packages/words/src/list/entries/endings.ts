// Puts an ending on a word, as a vocabulary list means it: abierto/a, content(e), heureux, -se.

/** The feminine and plural endings of French, Spanish, Italian, Portuguese and German, and plural ones of English. */
const ENDING =
  /^(as?|os?|es?|s|x|[lnst]es?|ve|se|(ch|qu)e|[ae]ux|(eu|i|es)[sv]e|i?[èe]re|t?rice|[eio](ll|nn|tt)e|(es|or|[aio]n)as?|ã|in(nen)?|e?[nr]|ies)$/;

/** Tried in order. Each is a word's end and an ending, with a hyphen between, and what the two become. */
const JOINS: readonly (readonly [RegExp, string])[] = [
  [/-(in|innen)$/, '$1'],
  [/y-ies$/, 'ies'],
  [/ão-ã$/, 'ã'],
  [/(?:[ao]s?|e)-([ao]s?)$/, '$1'],
  [/(?<=eu)[xr]-se$/, 'se'],
  [/f-ve$/, 've'],
  [/c-que$/, 'que'],
  [/eur-rice$/, 'rice'],
];

export function isEnding(text: string): boolean {
  return ENDING.test(text.toLowerCase());
}

function withoutAccents(text: string): string {
  return text.replace(/[áéèíóú]/g, (letter) => letter.normalize('NFD').charAt(0));
}

export function withEnding(word: string, ending: string): string {
  if (ending !== ending.toLowerCase() && word === word.toUpperCase())
    return withEnding(word.toLowerCase(), ending.toLowerCase()).toUpperCase();
  const pair = `${word}-${ending}`;
  const join = JOINS.find(([pattern]) => pattern.test(pair));
  if (join) return pair.replace(...join);
  // A long ending begins with the last letter that it keeps: sport-if and sport-ive.
  const start = withoutAccents(word).lastIndexOf(withoutAccents(ending).charAt(0));
  if (ending.length > 2 && start > 0 && start >= word.length - 4) return word.slice(0, start) + ending;
  // In Spanish, another syllable takes the accent off the last: inglés, inglesa.
  return /^as?$/.test(ending) ? word.replace(/.[ns]$/, withoutAccents) + ending : word + ending;
}
