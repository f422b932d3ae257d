import { resultText } from './messages/index.js';

/** Who has won, with both scores. */
export function compare(mine: number, theirs: number): string {
  return `${whoWon(mine, theirs)} ${resultText.against({ mine, theirs })}`;
}

export function whoWon(mine: number, theirs: number): string {
  if (mine === theirs) return resultText.drawn;
  return mine > theirs ? resultText.won : resultText.lost;
}
