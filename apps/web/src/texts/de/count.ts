const plurals = new Intl.PluralRules('de');

/** A whole number, such as "1.500". */
export function whole(number: number): string {
  return number.toLocaleString('de');
}

/** A number to one decimal place, such as "7,5". */
export function decimal(number: number): string {
  return number.toLocaleString('de', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** A number with its noun. Give both forms in the case that the sentence needs: "2 Wörter", "mit 2 Wörtern". */
export function count(number: number, one: string, other: string): string {
  return `${whole(number)} ${plurals.select(number) === 'one' ? one : other}`;
}
