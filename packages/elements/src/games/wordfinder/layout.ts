import { createTray, reduceTray, type Tray, type WordfinderView } from '@orbit-arcade/wordfinder-core';

/** How the tiles of one rack lie. It is saved with the game, as a recording holds only the words. */
export interface Layout {
  /** Which rack it is of. */
  readonly rackCount: number;
  readonly tray: Tray;
  /** How many times the rack has been shuffled. */
  readonly shuffles: number;
}

export const EMPTY_LAYOUT: Layout = { rackCount: 0, tray: createTray([]), shuffles: 0 };

function listOf(stored: unknown): readonly unknown[] {
  return Array.isArray(stored) ? stored : [];
}

/** The layout of the rack on show. A stored one is made again move by move, so that damage cannot break the tray. */
export function layoutFor({ rack, rackCount }: WordfinderView, stored: unknown): Layout {
  let tray = createTray(rack);
  const saved = Object(stored) as Partial<Layout>;
  if (saved.rackCount !== rackCount) return { rackCount, tray, shuffles: 0 };

  const order = listOf(saved.tray?.order);
  const isOrder = order.length === rack.length && tray.order.every((tile) => order.includes(tile));
  if (isOrder) tray = reduceTray(tray, { type: 'shuffle', order: order as number[] });
  for (const [holder, tile] of listOf(saved.tray?.holders).slice(0, rack.length).entries()) {
    if (typeof tile !== 'number') continue;
    tray = reduceTray(reduceTray(tray, { type: 'pick', tile }), { type: 'holder', holder });
  }
  return { rackCount, tray, shuffles: Number(saved.shuffles) || 0 };
}
