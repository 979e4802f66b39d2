import type { CSSProperties, JSX } from 'preact';
import { at } from '../../../core/list.ts';
import { counted } from '../../../core/words.ts';
import { type Board, openEnd, type TrainId, trainOf } from '../../../train/board.ts';
import { type Cast, endPhrase } from '../../../train/sentences.ts';
import { isDouble } from '../../../train/tile.ts';
import { Domino } from '../art/Domino.tsx';
import { numberColour } from '../art/faces.ts';
import { flaggedDoubles } from './doubles.ts';
import { foldTrain } from './fold.ts';
import { pointOn, type Track } from './layout.ts';

interface Props {
  readonly board: Board;
  readonly id: TrainId;
  readonly cast: Cast;
  readonly track: Track;
  readonly half: number;
  readonly lit: boolean;
  readonly away: boolean;
  readonly tabStop: boolean;
}

/** One train on its rails, and the button at its open end. */
export function Line({ board, id, cast, track, half, lit, away, tabStop }: Props): JSX.Element {
  const { tiles } = trainOf(board, id);
  const { shown, fold, end } = foldTrain(tiles, track.length, half);
  const number = openEnd(board, id);
  const owing = flaggedDoubles(board);
  const place = (distance: number): CSSProperties => {
    const { x, y } = pointOn(track, distance);
    return { translate: `${x}px ${y}px` };
  };
  const label = [
    `${endPhrase(board, id, cast)}.`,
    id !== 'mexican' && `${counted(at(board.handSizes, id), 'tile')} in hand.`,
    away && 'Away.',
    lit && 'You can play here.',
  ];
  return (
    <>
      <div
        class="train-rails"
        style={{ ...place(0), rotate: `${track.angle}deg`, '--length': `${track.length}px` }}
      />
      <div aria-hidden="true">
        {shown.map(({ index, distance }) => (
          <div key={index} class="train-piece" style={place(distance)} data-index={index}>
            <Domino
              tile={at(tiles, index)}
              upright={isDouble(at(tiles, index))}
              angle={track.angle}
            />
          </div>
        ))}
        {fold && (
          <div class="train-piece" style={place(fold.distance)}>
            <span class="train-fold">+{fold.count}</span>
          </div>
        )}
      </div>
      <button
        type="button"
        class="train-end"
        style={{ ...place(end), '--number': numberColour(number) }}
        tabIndex={tabStop ? 0 : -1}
        aria-label={label.filter(Boolean).join(' ')}
        data-lit={lit}
        data-double={owing.includes(id)}
      >
        {number}
        {owing[0] === id && <span class="train-cover">cover</span>}
      </button>
    </>
  );
}
