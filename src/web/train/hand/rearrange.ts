import { flipped, type Tile, tileText } from '../../../train/tile.ts';
import { announce } from '../../shell/Announcer.tsx';
import type { Playing } from '../table/use-play.ts';
import { moved, placeOf, sorted, turned } from './arrangement.ts';

/** Moves a tile some places along the rack, without dragging. */
export function shiftTile({ order, shown, arrange }: Playing, tile: Tile, places: number): void {
  const to = Math.max(0, Math.min(shown.length - 1, placeOf(shown, tile) + places));
  arrange(moved(order, tile, shown[to] ?? tile));
  announce(`${tileText(tile)}, place ${to + 1} of ${shown.length}.`);
}

export function flipTile({ order, arrange }: Playing, tile: Tile): void {
  const lying = order[placeOf(order, tile)];
  arrange(turned(order, tile));
  if (lying && lying !== 'gap') announce(`Flipped to ${tileText(flipped(lying))}.`);
}

export function sortHand({ view, arrange }: Playing): void {
  arrange(sorted(view.hand));
  announce('Sorted, highest first.');
}
