import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { sum } from '../../../core/list.ts';
import type { Plan } from '../../../train/planner/plan.ts';
import { isDouble, pips, type Tile, tileIndex, tileText } from '../../../train/tile.ts';
import * as t from '../../../words/compiled/text/train/planner.ts';
import { Domino } from '../art/Domino.tsx';
import { Locomotive } from '../art/Locomotive.tsx';

interface Props {
  readonly plan: Plan;
  readonly from: number;
  readonly onRemove: (tiles: readonly Tile[]) => void;
}

function tally(tiles: readonly Tile[]): { tiles: number; pips: number } {
  return { tiles: tiles.length, pips: sum(tiles.map(pips)) };
}

export function planSentence({ train, spare }: Plan, from: number): string {
  if (train.length > 0) return t.tally(tally(train));
  return spare.length > 0 ? t.noStart({ from }) : t.noTiles;
}

/** The best train and the tiles left over. A tap takes a tile out of the hand. */
export function PlanView({ plan, from, onRemove }: Props): JSX.Element {
  const { train, spare } = plan;
  const heading = useRef<HTMLHeadingElement>(null);
  const remove = (tiles: readonly Tile[]): void => {
    // The button pressed is about to go.
    heading.current?.focus({ preventScroll: true });
    onRemove(tiles);
  };
  const piece = (tile: Tile, upright: boolean): JSX.Element => (
    <li key={tileIndex(tile)}>
      <button
        type="button"
        aria-label={t.remove({ tile: tileText(tile) })}
        onClick={() => remove([tile])}
      >
        <Domino tile={tile} upright={upright} />
      </button>
    </li>
  );
  return (
    <section class="train-planner-plan">
      <div class="train-planner-heading">
        <Locomotive />
        <h2 ref={heading} tabIndex={-1}>
          {t.best}
        </h2>
      </div>
      <p>{planSentence(plan, from)}</p>
      {train.length > 0 && (
        <ol class="train-planner-tiles" aria-label={t.train}>
          {train.map((tile) => piece(tile, isDouble(tile)))}
        </ol>
      )}
      {spare.length > 0 && (
        <>
          <h3>{t.leftOverTally(tally(spare))}</h3>
          <ul class="train-planner-tiles spare" aria-label={t.leftOver}>
            {spare.map((tile) => piece(tile, false))}
          </ul>
        </>
      )}
      {train.length + spare.length > 0 && (
        <div class="row">
          <button type="button" class="button" onClick={() => remove([...train, ...spare])}>
            {t.newHand}
          </button>
          <span class="help">{t.tapToRemove}</span>
        </div>
      )}
    </section>
  );
}
