import type { Play } from '../../../train/board.ts';
import { mexicanTrain } from '../../../train/game.ts';
import { sameTile, type Tile } from '../../../train/tile.ts';
import type { TrainView } from '../../../train/types.ts';

/** Whether the viewer is in the middle of their opening. */
export function isOpening({ board, seat, outcome }: TrainView): boolean {
  return !!board && !outcome && board.openingsLeft > 0 && board.turn.seat === seat;
}

export interface Drafted {
  readonly view: TrainView;
  readonly plays: readonly Play[];
  /** Whether the turn will still be the viewer's after those, so that a pass must end it. */
  readonly needsPass: boolean;
}

/** The table as it will be once the drafted opening is sent. Tiles already sent are skipped. */
export function drafted(real: TrainView, draft: readonly Tile[]): Drafted {
  const { board: before, seat } = real;
  if (!before || seat === null || !isOpening(real))
    return { view: real, plays: [], needsPass: false };
  let view = real;
  let needsPass = true;
  const plays: Play[] = [];
  for (const tile of draft.filter((each) => real.hand.some((held) => sameTile(held, each)))) {
    const play: Play = { type: 'play', tile, train: seat };
    const next = mexicanTrain.predict(view, play);
    if (!next?.board) break;
    needsPass = isOpening(next);
    // Even a last tile keeps the turn here, until it is confirmed.
    const turn = { seat, duty: 'extend', drawn: false } as const;
    view = { ...next, board: { ...next.board, turn, openingsLeft: before.openingsLeft } };
    plays.push(play);
  }
  return { view, plays, needsPass };
}
