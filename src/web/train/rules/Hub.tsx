import type { JSX } from 'preact';
import type { Tile } from '../../../train/tile.ts';
import { Domino } from '../art/Domino.tsx';

/** Each from the hub outwards, at an angle clockwise from pointing right. */
const SPOKES: readonly { name: string; angle: number; tile: Tile }[] = [
  { name: 'Your train', angle: 145, tile: [6, 3] },
  { name: "Ann's train", angle: 215, tile: [6, 1] },
  { name: "Bo's train", angle: 325, tile: [6, 5] },
  { name: 'Mexican train', angle: 35, tile: [6, 2] },
];

/** The engine, with the first tile of four trains round it. */
export function Hub(): JSX.Element {
  return (
    <div
      class="train-rules-hub"
      role="img"
      aria-label="The double 6 in the middle, with four trains leaving it. Each starts with a 6."
    >
      {SPOKES.map(({ name, angle, tile }) => (
        <div key={name} style={{ '--toward': `${angle}deg` }}>
          <Domino tile={tile} angle={angle} />
          <b>{name}</b>
        </div>
      ))}
      <span>
        <Domino tile={[6, 6]} />
      </span>
    </div>
  );
}
