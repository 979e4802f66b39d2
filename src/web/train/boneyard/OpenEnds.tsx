import type { JSX } from 'preact';
import { type Board, openEnd, trainIds, trainOf } from '../../../train/board.ts';
import { type Cast, endPhrase, who } from '../../../train/sentences.ts';
import { Locomotive } from '../art/Locomotive.tsx';
import { flaggedDoubles } from '../board/doubles.ts';

/** The trains in one line, for while the boneyard lies over them. */
export function OpenEnds({ board, cast }: { board: Board; cast: Cast }): JSX.Element {
  return (
    <ul class="train-open-ends" aria-label="Open ends">
      {trainIds(board).map((id) => (
        <li key={id} data-double={flaggedDoubles(board).includes(id)}>
          <span class="visually-hidden">{endPhrase(board, id, cast)}</span>
          <small aria-hidden="true">{id === 'mexican' ? 'Mexican' : who(id, cast)}</small>
          <b aria-hidden="true">
            {openEnd(board, id)}
            {trainOf(board, id).marked && <Locomotive />}
          </b>
        </li>
      ))}
    </ul>
  );
}
