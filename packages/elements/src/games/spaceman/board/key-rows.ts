// The keys in the order of a language's usual keyboard.

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';
const LATIN: Readonly<Record<string, string>> = {
  de: 'qwertzuiop asdfghjkl yxcvbnm',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
};
const GREEK = 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ';
const CYRILLIC = 'йцукенгшщзх фывапролджэ ячсмитьбю';
const WIDEST = 10;

/** The keys in rows. Any that the usual keyboard lacks come under it. */
export function inRows(keys: readonly string[], language: string): string[][] {
  const usual = [LATIN[language.slice(0, 2)] ?? QWERTY, GREEK, CYRILLIC].join(' ');
  const rows = usual.split(' ').map((row) => Array.from(row).filter((key) => keys.includes(key)));
  const placed = new Set(rows.flat());
  const others = keys.filter((key) => !placed.has(key));
  while (others.length > 0) rows.push(others.splice(0, WIDEST));
  return rows.filter((row) => row.length > 0);
}
