import type { JSX } from 'preact';
import { type Board, type TrainId, trainOf } from '../../../train/board.ts';
import { type Cast, who } from '../../../train/sentences.ts';
import { Domino } from '../art/Domino.tsx';
import { Locomotive } from '../art/Locomotive.tsx';
import type { Box } from './layout.ts';

interface Props {
  readonly board: Board;
  readonly id: TrainId;
  readonly cast: Cast;
  readonly box: Box;
  readonly toMove: boolean;
  readonly away: boolean;
}

/** Whose train it is, how many tiles they hold, and their marker. The open end says it aloud. */
export function Plate({ board, id, cast, box, toMove, away }: Props): JSX.Element {
  const style = {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  };
  if (id === 'mexican') {
    return (
      <div class="train-plate mexican" style={style} aria-hidden="true">
        <span class="train-plate-name">Mexican</span>
        <span class="train-plate-facts">
          train <Locomotive colour="#26262b" />
        </span>
      </div>
    );
  }
  return (
    <div
      class="train-plate"
      style={style}
      aria-hidden="true"
      data-to-move={toMove}
      data-away={away}
    >
      <span class="train-plate-name">{who(id, cast)}</span>
      <span class="train-plate-facts">
        <span class="train-plate-hand">
          <Domino tile={null} upright />
          {board.handSizes[id]}
        </span>
        {away && <span class="train-plate-away">away</span>}
        {trainOf(board, id).marked && <Locomotive />}
      </span>
    </div>
  );
}
