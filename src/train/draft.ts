import { extendOpening, type Play } from './board.ts';
import { boardToMove, checkAction } from './legal.ts';
import { without } from './round.ts';
import { sameTile, type Tile } from './tile.ts';
import type { TrainAction, TrainView } from './types.ts';

/** An opening that its player has laid out in private, and may still take back. */
export interface Draft {
  /** What the table has yet to be sent. */
  readonly plays: readonly Play[];
  /** With those laid. It stays the player's turn, even after their last tile, until they confirm. */
  readonly view: TrainView;
}

/** Whether the viewer is in the middle of their opening. */
export function isOpening(view: TrainView): boolean {
  return (boardToMove(view)?.openingsLeft ?? 0) > 0;
}

/**
 * As much of a row of tiles as can be laid. Those that have left the hand are passed over: they
 * were sent before a reload, or a turn timer played them.
 */
export function draftOf(real: TrainView, tiles: readonly Tile[]): Draft {
  const plays: Play[] = [];
  let view = real;
  if (real.seat === null || !isOpening(real)) return { plays, view };
  for (const tile of tiles) {
    if (!view.hand.some((held) => sameTile(held, tile))) continue;
    const play: Play = { type: 'play', tile, train: real.seat };
    const checked = checkAction(view, play);
    if (!checked.ok) break;
    const board = extendOpening(checked.value, view.rules, play);
    view = { ...view, board, hand: without(view.hand, tile) };
    plays.push(play);
  }
  return { plays, view };
}

/** What to send in order to confirm it. Rule 6: whoever lays their last tile does not pass. */
export function confirmation({ plays, view }: Draft): readonly TrainAction[] {
  return view.hand.length > 0 ? [...plays, { type: 'pass' }] : plays;
}
