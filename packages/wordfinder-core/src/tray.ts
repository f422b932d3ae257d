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

/** `pick` then `holder` is the two-tap way. `place` and `type` fill the first empty holder. */
export type TrayAction =
  | { readonly type: 'pick' | 'place'; readonly tile: number }
  | { readonly type: 'holder'; readonly holder: number }
  | { readonly type: 'type'; readonly letter: string }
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

function fill(tray: Tray, holder: number, tile: number | null): Tray {
  if (!(holder in tray.holders)) return tray;
  const holders = tray.holders.map((held, place) => (place === holder ? tile : held));
  const word = holders.map((held) => (held === null ? '' : tray.letters[held])).join('');
  return { ...tray, holders, word, picked: null };
}

function place(tray: Tray, tile: number): Tray {
  return isInRack(tray, tile) ? fill(tray, tray.holders.indexOf(null), tile) : tray;
}

/** The tray after one action. An action that does nothing returns the same tray. */
export function reduceTray(tray: Tray, action: TrayAction): Tray {
  switch (action.type) {
    case 'pick':
      return isInRack(tray, action.tile)
        ? { ...tray, picked: tray.picked === action.tile ? null : action.tile }
        : tray;
    case 'holder': {
      const empty = tray.holders[action.holder] === null;
      return empty === (tray.picked !== null) ? fill(tray, action.holder, tray.picked) : tray;
    }
    case 'place':
      return place(tray, action.tile);
    case 'type': {
      const letter = action.letter.toLowerCase().normalize('NFD')[0];
      return place(
        tray,
        tray.order.find((tile) => tray.letters[tile] === letter && isInRack(tray, tile)) ?? -1,
      );
    }
    case 'take-back':
      return fill(
        tray,
        tray.holders.findLastIndex((held) => held !== null),
        null,
      );
    case 'reset':
      return { ...createTray(tray.letters), order: tray.order };
    case 'shuffle':
      return { ...tray, order: action.order };
  }
}
