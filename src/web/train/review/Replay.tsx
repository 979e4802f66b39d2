import './replay.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../core/list.ts';
import type { Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { replayRound } from '../../../train/record/replay.ts';
import { type Cast, eventSentence } from '../../../train/sentences.ts';
import { Trains } from '../board/Trains.tsx';
import { comparison } from './comparison.ts';
import { Hands } from './Hands.tsx';
import { RoundSelect } from './RoundSelect.tsx';
import { Stepper } from './Stepper.tsx';

/** Frame 0 is the deal, and frame n is the table after n moves. */
export interface Place {
  readonly round: number;
  readonly frame: number;
}

interface Props {
  readonly record: GameRecord;
  readonly cast: Cast;
  readonly place: Place;
  readonly onPlace: (place: Place) => void;
  /** A decision that the coach has sent the reader here to see. */
  readonly mistake: Mistake | null;
}

/** One step on or back, running over into the neighbouring round. */
function stepFrom({ rounds }: GameRecord, { round, frame }: Place, step: 1 | -1): Place | null {
  if (frame + step >= 0 && frame + step <= at(rounds, round).moves.length) {
    return { round, frame: frame + step };
  }
  const neighbour = rounds[round + step];
  return neighbour ? { round: round + step, frame: step > 0 ? 0 : neighbour.moves.length } : null;
}

export function Replay({ record, cast, place, onPlace, mistake }: Props): JSX.Element {
  const frames = useMemo(() => replayRound(record, place.round), [record, place.round]);
  const { state, events } = at(frames, place.frame);
  const stepper = (step: 1 | -1): (() => void) | null => {
    const next = stepFrom(record, place, step);
    return next && (() => onPlace(next));
  };
  const isAtMistake = mistake?.round === place.round && mistake.move === place.frame;
  const last = frames.length - 1;
  const reached = place.frame === 0 ? 'The deal' : `Move ${place.frame} of ${last}`;
  const better = isAtMistake ? mistake.better : [];
  return (
    <section class="train-replay" aria-label="Replay">
      <RoundSelect
        record={record}
        round={place.round}
        onChange={(round) => onPlace({ round: round ?? 0, frame: 0 })}
      />
      <Stepper
        frame={place.frame}
        last={last}
        position={isAtMistake ? `Before move ${place.frame + 1}` : reached}
        sentence={
          isAtMistake
            ? comparison(mistake, record, cast)
            : events.map((event) => eventSentence(event, cast)).join(' ')
        }
        takesFocus={mistake !== null}
        onFrame={(frame) => onPlace({ ...place, frame })}
        onBack={stepper(-1)}
        onNext={stepper(1)}
      />
      {state.round && (
        <div class="train-baize train-replay-baize">
          <div class="train-replay-table" style={{ '--trains': state.round.board.trains.length }}>
            <Trains
              board={state.round.board}
              cast={cast}
              ended={state.round.outcome !== null}
              lit={better.map(({ train }) => train)}
            />
          </div>
          <Hands
            round={state.round}
            rules={record.rules}
            cast={cast}
            lit={better.map(({ tile }) => tile)}
          />
        </div>
      )}
    </section>
  );
}
