import './art.css';
import type { JSX } from 'preact';
import { isDouble, sameTile, type Tile, tileIndex } from '../../../train/tile.ts';
import { Domino } from './Domino.tsx';

interface Props {
  readonly tiles: readonly Tile[];
  /** Laid end to end, with doubles crosswise. Otherwise they stand side by side, as in a hand. */
  readonly laid?: boolean | undefined;
  /** Tiles to point out. */
  readonly lit?: readonly Tile[] | undefined;
}

/** Tiles to look at, wrapping where they must. */
export function TileRow({ tiles, laid = false, lit = [] }: Props): JSX.Element {
  return (
    <span class={laid ? 'train-tiles laid' : 'train-tiles'}>
      {tiles.map((tile) => (
        <span key={tileIndex(tile)} data-lit={lit.some((each) => sameTile(each, tile))}>
          <Domino tile={tile} upright={!laid || isDouble(tile)} />
        </span>
      ))}
    </span>
  );
}
