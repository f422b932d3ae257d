import { plainLetters } from '@orbit-arcade/words';

/** Where a rack's tiles are while a word is being built. A tile is known by its index in `letters`. */
export interface Tray {
  readonly letters: readonly string[];
  /** The tile that belongs in each place of the rack. */
  readonly order: readonly number[];
  /** The tile in each holder, or `null`. */
  readonly holders: readonly (number | null)[];
  readonly picked: number | null;
  /** What the holders spell, gaps ignored. */
  readonly word: string;
}

/** `pick` then `holder` is the two-tap way. `place` and `type` fill the first empty holder. With the game's
 * `alphabet`, `type` keeps its own letters apart, such as ñ from n. */
export type TrayAction =
  | { readonly type: 'pick' | 'place'; readonly tile: number }
  | { readonly type: 'holder'; readonly holder: number }
  | { readonly type: 'type'; readonly letter: string; readonly alphabet?: string | undefined }
  | { readonly type: 'take-back' | 'reset' }
  | { readonly type: 'shuffle'; readonly order: readonly number[] };

/** A rack with every tile in its place. */
export function createTray(letters: readonly string[]): Tray {
  return {
    letters,
    order: letters.map((_, tile) => tile),
    holders: letters.map(() => null),
    picked: null,
    word: '',
  };
}

function isInRack(tray: Tray, tile: number): boolean {
  return tile in tray.letters && !tray.holders.includes(tile);
}

/** Puts a tile in a holder or, given `null`, empties it. */
function fill(tray: Tray, holder: number, tile: number | null): Tray {
  const holders = tray.holders.with(holder, tile);
  const word = holders.map((held) => (held === null ? '' : tray.letters[held])).join('');
  return { ...tray, holders, word, picked: null };
}

/** Picking the tile that is already picked puts it down. */
function pick(tray: Tray, tile: number): Tray {
  if (!isInRack(tray, tile)) return tray;
  return { ...tray, picked: tray.picked === tile ? null : tile };
}

/** An empty holder takes the picked tile. With no tile picked, a full holder gives its tile back. */
function pressHolder(tray: Tray, holder: number): Tray {
  const held = tray.holders[holder];
  if (held === undefined) return tray;
  if (tray.picked !== null) return held === null ? fill(tray, holder, tray.picked) : tray;
  return held === null ? tray : fill(tray, holder, null);
}

/** There is a holder for each tile, so one is always empty while a tile is in the rack. */
function place(tray: Tray, tile: number): Tray {
  return isInRack(tray, tile) ? fill(tray, tray.holders.indexOf(null), tile) : tray;
}

function type(tray: Tray, letter: string): Tray {
  const tile = tray.order.find((each) => tray.letters[each] === letter && isInRack(tray, each));
  return tile === undefined ? tray : place(tray, tile);
}

function takeBack(tray: Tray): Tray {
  const last = tray.holders.findLastIndex((held) => held !== null);
  return last === -1 ? tray : fill(tray, last, null);
}

/** The tray after one action. An action that does nothing returns the same tray. */
export function reduceTray(tray: Tray, action: TrayAction): Tray {
  switch (action.type) {
    case 'pick':
      return pick(tray, action.tile);
    case 'holder':
      return pressHolder(tray, action.holder);
    case 'place':
      return place(tray, action.tile);
    case 'type':
      // Typing œ places two tiles.
      return Array.from(plainLetters(action.letter, action.alphabet)).reduce(type, tray);
    case 'take-back':
      return takeBack(tray);
    case 'reset':
      return { ...createTray(tray.letters), order: tray.order };
    case 'shuffle':
      return { ...tray, order: action.order };
  }
}
