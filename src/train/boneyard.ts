import { type Random, shuffled } from '../core/random.ts';
import { ok, type Result, refuse, unwrap } from '../core/result.ts';
import { type Tile, tilesUpTo } from './tile.ts';

export const SET_SIZES = [6, 9, 12] as const;

/** A set is named for its highest double. */
export type SetSize = (typeof SET_SIZES)[number];

export function checkSet(set: number): Result<SetSize> {
  const size = SET_SIZES.find((known) => known === set);
  return size
    ? ok(size)
    : refuse('unknown-set', `There is no double-${set} set here. Choose 6, 9 or 12.`);
}

/** A whole set of dominoes. Any size but 6, 9 or 12 throws a `RefusalError`. */
export class Boneyard {
  readonly set: SetSize;
  readonly tiles: readonly Tile[];

  constructor(set: number) {
    this.set = unwrap(checkSet(set));
    this.tiles = tilesUpTo(set);
  }

  shuffle(random: Random): Tile[] {
    return shuffled(this.tiles, random);
  }
}
