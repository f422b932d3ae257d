const plurals = new Intl.PluralRules('es');

export function figure(number: number): string {
  return number.toLocaleString('es');
}

/** A number to one decimal place, such as "4,5". */
export function decimal(number: number): string {
  return number.toLocaleString('es', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** The form that agrees with a number. */
export function form(number: number, one: string, other: string): string {
  return plurals.select(number) === 'one' ? one : other;
}

/** A number with its noun, such as "1 palabra" or "15.000 palabras". */
export function count(number: number, one: string, other: string): string {
  return `${figure(number)} ${form(number, one, other)}`;
}
