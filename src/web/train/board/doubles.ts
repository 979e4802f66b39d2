import type { Board, TrainId } from '../../../train/board.ts';

/** The doubles to flag, oldest first: none while openings are still being laid. */
export function flaggedDoubles(board: Board): readonly TrainId[] {
  return board.openingsLeft === 0 ? board.openDoubles : [];
}
