import { text } from '../texts/index.js';

/** Who has won, with both scores. */
export function compare(mine: number, theirs: number): string {
  return `${whoWon(mine, theirs)} ${text.result.against(mine, theirs)}`;
}

export function whoWon(mine: number, theirs: number): string {
  if (mine === theirs) return text.result.drawn;
  return mine > theirs ? text.result.won : text.result.lost;
}
