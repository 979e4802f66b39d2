import { range } from '../core/list.ts';
import { type Card, digitOf, type Features } from './card.ts';

/** A card lying on its long side, in the units of the paths below. */
export const CARD_SIZE = { width: 200, height: 130, corner: 12 } as const;

/** Outlines stand upright around the origin, about 46 wide and 94 high. */
export const PIECE_PATHS: Readonly<Record<Features['shape'], string>> = {
  oval: 'M-21-24a21 21 0 0 1 42 0v48a21 21 0 0 1-42 0z',
  swirl:
    'M-9-45C11-47 24-31 20-14C17-2 9 5 12 16C14 24 23 29 22 37C21 43 15 44.4 9 45' +
    'C-11 47-24 31-20 14C-17 2-9-5-12-16C-14-24-23-29-22-37C-21-43-15-44.4-9-45z',
  diamond: 'M0-47 23 0 0 47-23 0z',
};

export const OUTLINE_WIDTH = 4.5;

/** Hatching runs across a piece, coarse enough to stay lines on a phone or a photocopy. */
export const HATCH = { pitch: 9, width: 3 } as const;

const PIECE_PITCH = 58;

/** How far each of a card's pieces lies from its centre, along its long side. */
export function pieceOffsets(card: Card): number[] {
  const extra = digitOf(card, 'number');
  return range(extra + 1).map((index) => (index - extra / 2) * PIECE_PITCH);
}
