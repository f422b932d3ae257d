// Whether two texts could be forms of one word.

/** Far longer than any answer. */
const LONGEST = 100;

function lettersOf(text: string): string {
  return text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
}

/** The length of their longest common subsequence. */
function commonLength(one: string, other: string): number {
  let row = new Array<number>(other.length + 1).fill(0);
  for (const letter of one) {
    const above = row;
    row = [0];
    for (let place = 0; place < other.length; place++)
      row.push(
        letter === other[place] ? (above[place] ?? 0) + 1 : Math.max(row[place] ?? 0, above[place + 1] ?? 0),
      );
  }
  return row.at(-1) ?? 0;
}

/** Whether two texts could be forms or spellings of one word: most of their letters come in the same order. */
export function lookAlike(one: string, other: string): boolean {
  if (Math.max(one.length, other.length) > LONGEST) return false;
  const [first, second] = [lettersOf(one), lettersOf(other)];
  const longest = Math.max(first.length, second.length);
  return longest > 2 && commonLength(first, second) >= longest * 0.6;
}
