import './results.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/list.ts';
import { counted } from '../../../core/words.ts';
import { totalsOf } from '../../../train/scoring.ts';
import { type Cast, endingSentence, who, winnerSentence } from '../../../train/sentences.ts';
import { tileIndex } from '../../../train/tile.ts';
import type { Outcome, TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { lazy } from '../../shell/lazy.tsx';
import { Domino } from '../art/Domino.tsx';
import { Locomotive } from '../art/Locomotive.tsx';
import { WrapUp } from '../table/WrapUp.tsx';
import { Onward } from './Onward.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';

const Review = lazy(() => import('../review/Review.tsx'));

interface Props {
  readonly link: TableLink<TrainTypes>;
  readonly cast: Cast;
  readonly outcome: Outcome;
  /** A teacher's words on the scoring. */
  readonly lesson: string | undefined;
  readonly onSeeTable: () => void;
  /** Shown once the game is over. */
  readonly children: ComponentChildren;
}

/** The end of a round or the game: every hand, the score sheet, and the way on. */
export function Results({ link, cast, outcome, lesson, onSeeTable, children }: Props): JSX.Element {
  const { status, view } = link.snapshot.value;
  const [reviewing, review] = useState(false);
  const over = status.phase === 'over';
  const lowest = Math.min(...totalsOf(view.scores, view.seats));
  const names = cast.names.map((_, seat) => who(seat, cast));
  const points = at(view.scores, view.round);
  const actions = (
    <div class="row">
      <button type="button" class="button" onClick={onSeeTable}>
        See the table
      </button>
      <button type="button" class="button" onClick={() => review(true)}>
        Look back
      </button>
      <WrapUp link={link} />
      {over && children}
    </div>
  );
  return (
    <div class="train-results paper">
      <div class="train-results-scroll">
        <header data-over={over}>
          <Locomotive />
          <div>
            <h2 tabIndex={-1} data-focus-home>
              {over ? winnerSentence(status.winners, lowest, cast) : endingSentence(outcome, cast)}
            </h2>
            <p class="help">
              {over
                ? `The game is over. Last round: ${endingSentence(outcome, cast)}`
                : `Round ${view.round + 1} of ${view.rules.rounds} is over.`}
            </p>
            {lesson && <p>{lesson}</p>}
          </div>
        </header>
        <ScoreSheet names={names} scores={view.scores} />
        {/* At the end, a phone must show the ways on without scrolling past every hand. */}
        {over && actions}
        <ul class="train-results-hands" aria-label="Tiles left in each hand">
          {outcome.hands.map((hand, seat) => (
            <li key={seat}>
              <p>
                <b>{names[seat]}</b>
                <span>{hand.length > 0 ? counted(at(points, seat), 'point') : 'went out'}</span>
              </p>
              {hand.map((tile) => (
                <Domino key={tileIndex(tile)} tile={tile} />
              ))}
            </li>
          ))}
        </ul>
        {!over && actions}
      </div>
      <Onward link={link} />
      {reviewing && (
        <Dialog title="Look back" wide onClose={() => review(false)}>
          <Review link={link} />
        </Dialog>
      )}
    </div>
  );
}
