const plurals = new Intl.PluralRules('fr');

/** The form that agrees with a number. 0 takes the singular. */
export function agree(number: number, one: string, other: string): string {
  return plurals.select(number) === 'one' ? one : other;
}

export function figure(number: number): string {
  return number.toLocaleString('fr');
}

export function oneDecimal(number: number): string {
  return number.toLocaleString('fr', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** A number with its noun, such as "0 mot" or "1 500 mots". */
export function count(number: number, one: string, other: string): string {
  return `${figure(number)} ${agree(number, one, other)}`;
}
