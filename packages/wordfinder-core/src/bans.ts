/** A list of banned words, ready to be checked against. */
interface Bans {
  has(word: string): boolean;
  /** Whether a banned word runs anywhere across these letters. */
  runsThrough(row: string): boolean;
}

const SHORTEST_BAN = 3;

/** A game checks its one list at every shuffle of every rack. */
const prepared = new WeakMap<readonly string[], Bans>();

function prepare(list: readonly string[]): Bans {
  const words = new Set(list);
  return {
    has: (word) => words.has(word),
    // A row has a couple of dozen runs, however long the list is.
    runsThrough(row) {
      for (let start = 0; words.size > 0 && start < row.length; start++) {
        for (let end = start + SHORTEST_BAN; end <= row.length; end++)
          if (words.has(row.slice(start, end))) return true;
      }
      return false;
    },
  };
}

export function bansOf(list: readonly string[]): Bans {
  const bans = prepared.get(list) ?? prepare(list);
  prepared.set(list, bans);
  return bans;
}
