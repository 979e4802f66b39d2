import { type JSX, render } from 'preact';
import { type Features, VALUES } from '../../../set/card.ts';
import { HATCH, OUTLINE_WIDTH, PIECE_PATHS } from '../../../set/pieces.ts';
import { setSettings } from '../settings-slot.ts';
import { PALETTES } from './palettes.ts';

export function pieceId({ shape, color, fill }: Omit<Features, 'number'>): string {
  return `piece-${shape}-${color}-${fill}`;
}

function PiecesIn({ color }: Pick<Features, 'color'>): JSX.Element {
  const ink = PALETTES[setSettings.value.palette].inks[color];
  const hatch = `hatch-${color}`;
  const paints = { empty: 'none', solid: ink, hatched: `url(#${hatch})` };
  return (
    <>
      <pattern
        id={hatch}
        y={-HATCH.width / 2}
        width={100}
        height={HATCH.pitch}
        patternUnits="userSpaceOnUse"
      >
        <rect width={100} height={HATCH.width} fill={ink} />
      </pattern>
      {VALUES.shape.flatMap((shape) =>
        VALUES.fill.map((fill) => (
          <path
            key={shape + fill}
            id={pieceId({ shape, color, fill })}
            d={PIECE_PATHS[shape]}
            fill={paints[fill]}
            stroke={ink}
            stroke-width={OUTLINE_WIDTH}
            stroke-linejoin="round"
          />
        )),
      )}
    </>
  );
}

/** Draws the 27 pieces, out of sight, for every card on the page to refer to. */
export function drawPieces(): void {
  render(
    <svg class="card-pieces" aria-hidden="true">
      <defs>
        {VALUES.color.map((color) => (
          <PiecesIn key={color} color={color} />
        ))}
      </defs>
    </svg>,
    document.body.appendChild(document.createElement('div')),
  );
}
