import type { JSX } from 'preact';
import type { Board } from '../../../train/board.ts';
import type { TrainView } from '../../../train/types.ts';
import { Domino } from '../art/Domino.tsx';

interface Props {
  readonly view: TrainView;
  readonly board: Board;
  /** Given where the boneyard is out of sight until it is asked for. */
  readonly pile: { readonly open: boolean; toggle(): void } | null;
}

/** The round, its engine, and how many bones are left. */
export function RoundFacts({ view, board, pile }: Props): JSX.Element {
  return (
    <div class="train-facts">
      <span role="img" aria-label={`The engine is the double ${board.engine}`}>
        <Domino tile={[board.engine, board.engine]} />
      </span>
      <h2>
        Round {view.round + 1} of {view.rules.rounds}
      </h2>
      {pile && (
        <button
          type="button"
          class="button quiet train-bone-count"
          aria-expanded={pile.open}
          onClick={pile.toggle}
        >
          <span>Boneyard</span> <b>{board.bones.length}</b>
        </button>
      )}
    </div>
  );
}
