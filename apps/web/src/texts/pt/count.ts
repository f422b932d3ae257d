/** A number as Portuguese writes it, such as "1.500", or "2,5" with one decimal. */
export function figure(number: number, decimals = 0): string {
  return number.toLocaleString('pt', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** A number with its noun. People say "0 pontos", though `Intl.PluralRules` makes 0 singular. */
export function count(number: number, one: string, other: string): string {
  return `${figure(number)} ${number === 1 ? one : other}`;
}

export const wordCount = (number: number): string => count(number, 'palavra', 'palavras');
export const pointCount = (number: number): string => count(number, 'ponto', 'pontos');
export const dayCount = (number: number): string => count(number, 'dia', 'dias');
export const minuteCount = (number: number): string => count(number, 'minuto', 'minutos');
export const daysInARow = (number: number): string =>
  number > 1 ? `${dayCount(number)} seguidos` : `série de ${dayCount(number)}`;
