/** A play in one small number: the train, and the half of the tile that will be its new end. */
export type Move = number;

export const NO_MOVE: Move = -1;

export function moveOf(train: number, far: number): Move {
  return (train << 4) | far;
}

export function trainOfMove(move: Move): number {
  return move >> 4;
}

export function farHalf(move: Move): number {
  return move & 15;
}
