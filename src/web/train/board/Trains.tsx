import './trains.css';
import './plate.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { at, range } from '../../../core/list.ts';
import { type Board, type TrainId, trainIds, trainOf } from '../../../train/board.ts';
import type { Cast } from '../../../train/sentences.ts';
import { useSize } from '../../shell/use-size.ts';
import { flyIn } from '../motion.ts';
import { rove } from '../roving.ts';
import { Hub } from './Hub.tsx';
import { Line } from './Line.tsx';
import { layoutTrains, leastHeight, plateScale } from './layout.ts';
import { Plate } from './Plate.tsx';
import { WholeTrains } from './WholeTrains.tsx';

interface Props {
  readonly board: Board;
  /** The train of `cast.you` lies nearest the hand. */
  readonly cast: Cast;
  /** The round is over, so nobody is to move. */
  readonly ended?: boolean | undefined;
  readonly lit?: readonly TrainId[] | undefined;
  readonly away?: readonly Seat[] | undefined;
  /** A train was chosen. Unless this returns true, the trains are then shown whole. */
  readonly onChoose?: ((id: TrainId, byItsEnd: boolean) => boolean) | undefined;
  /** Where a tile just laid by this seat came from, if not from their name plate. */
  readonly origin?: ((seat: Seat) => DOMRect | null) | undefined;
}

/** The train that an element is part of. */
export function trainAt(element: Element | null): TrainId | null {
  const id = element?.closest<HTMLElement>('[data-train]')?.dataset.train;
  if (id === undefined) return null;
  return id === 'mexican' ? id : Number(id);
}

/** Flies the tile by which two boards differ from its player to its train. */
function showMove(root: HTMLElement, before: Board, after: Board, origin: Props['origin']): void {
  if (before.trains.length !== after.trains.length) return;
  const { seat } = before.turn;
  for (const id of trainIds(after)) {
    const index = trainOf(before, id).tiles.length;
    if (trainOf(after, id).tiles.length !== index + 1) continue;
    const plate = root.querySelector(`[data-train="${seat}"] .train-plate`);
    const piece = root.querySelector(`[data-train="${id}"] [data-index="${index}"]`);
    flyIn(piece, origin?.(seat) ?? plate?.getBoundingClientRect());
  }
}

/** Every train, round a hub or in lanes, filling whatever box it is put in. */
export function Trains(props: Props): JSX.Element {
  const { board, cast, ended, lit = [], away = [], onChoose, origin } = props;
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const [whole, showWhole] = useState<TrainId | null>(null);
  const last = useRef(board);
  useLayoutEffect(() => {
    if (root.current) showMove(root.current, last.current, board, origin);
    last.current = board;
  });

  const seats = board.handSizes.length;
  const ids: TrainId[] = [
    ...range(seats).map((turn) => (turn + (cast.you ?? 0)) % seats),
    'mexican',
  ];
  const layout = size && layoutTrains(size, ids.length);
  const tabStop = ids.find((id) => lit.includes(id)) ?? ids[0];
  const choose = (target: Element, taps: number): void => {
    const id = trainAt(target);
    if (id === null || onChoose?.(id, !!target.closest('.train-end'))) return;
    // The second half of a double tap, whose first half made a move, asks for nothing.
    if (taps < 2) showWhole(id);
  };
  return (
    <>
      <div
        ref={root}
        class="train-board"
        role="toolbar"
        aria-label="Trains"
        data-layout={layout?.kind}
        style={{
          '--half': `${layout?.half ?? 0}px`,
          '--plate-text': `${16 * (size ? plateScale(size) : 1)}px`,
          minHeight: `${size ? leastHeight(size, ids.length) : 0}px`,
        }}
        onClick={({ target, detail }) => choose(target as Element, detail)}
        onKeyDown={(event) => rove(event, event.currentTarget)}
      >
        {layout && <Hub layout={layout} engine={board.engine} />}
        {layout?.tracks.map((track, place) => {
          const id = at(ids, place);
          const shared = { board, id, cast, away: id !== 'mexican' && away.includes(id) };
          return (
            <div key={id} data-train={id}>
              <Line
                {...shared}
                track={track}
                half={layout.half}
                lit={lit.includes(id)}
                tabStop={id === tabStop}
              />
              <Plate {...shared} box={track.plate} toMove={!ended && id === board.turn.seat} />
            </div>
          );
        })}
      </div>
      {whole !== null && (
        <WholeTrains board={board} cast={cast} first={whole} onClose={() => showWhole(null)} />
      )}
    </>
  );
}
