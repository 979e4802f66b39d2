import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { counted } from '../../../core/words.ts';
import type { Play } from '../../../train/board.ts';
import { costliest, type Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { type Cast, trainName } from '../../../train/sentences.ts';
import { TileRow } from '../art/TileRow.tsx';
import { RoundSelect } from './RoundSelect.tsx';
import { type Findings, useMistakes } from './use-mistakes.ts';

/** Whose decisions, in which round. `null` is every round. */
export interface Subject {
  readonly seat: Seat;
  readonly round: number | null;
}

interface Props {
  readonly record: GameRecord;
  readonly cast: Cast;
  readonly subject: Subject;
  readonly onSubject: (subject: Subject) => void;
  readonly onShow: (mistake: Mistake) => void;
}

interface CardProps extends Pick<Props, 'cast' | 'onShow'> {
  readonly mistake: Mistake;
}

function MistakeCard({ mistake, cast, onShow }: CardProps): JSX.Element {
  const { round, move, opening, made, better, cost, reason } = mistake;
  const where = `Round ${round + 1}, ${opening ? 'the opening' : `move ${move + 1}`}`;
  const plays = (label: string, chain: readonly Play[]): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>
        <TileRow tiles={chain.map(({ tile }) => tile)} laid />
        {!opening && chain.map(({ train }) => `on ${trainName(train, cast)}`)}
      </dd>
    </div>
  );
  return (
    <li class="train-coach-card">
      <h3>
        {where}: about {counted(cost, 'point')}
      </h3>
      <dl class="train-baize">
        {plays('Played', made)}
        {plays('Better', better)}
      </dl>
      <p>{reason}</p>
      <button type="button" class="button" onClick={() => onShow(mistake)}>
        See it on the table<span class="visually-hidden">: {where}</span>
      </button>
    </li>
  );
}

function progressSentence({ mistakes, roundsDone, rounds, retry }: Findings): string {
  if (retry) return 'The coach could not start. Check your connection.';
  if (roundsDone < rounds) return 'The coach is going over each decision…';
  const count = costliest(mistakes).length;
  if (count === 0) return 'Well played. The coach found no move that was clearly better.';
  return count === 1 ? 'One decision stands out.' : `The ${count} costliest decisions.`;
}

/** The costliest decisions of one player, who is spoken to as "you". */
export function Coach({ record, cast, subject, onSubject, onShow }: Props): JSX.Element {
  const findings = useMistakes(record, subject.seat, subject.round);
  const { mistakes, roundsDone, rounds, retry } = findings;
  const status = useRef<HTMLParagraphElement>(null);
  const tryAgain = (): void => {
    status.current?.focus();
    retry?.();
  };
  return (
    <section class="stack" aria-label="Coach">
      <div class="row train-review-selects">
        <label class="train-review-select">
          Player
          <select
            value={subject.seat}
            onChange={({ currentTarget }) => onSubject({ ...subject, seat: +currentTarget.value })}
          >
            {cast.names.map((name, seat) => (
              <option key={seat} value={seat}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <RoundSelect
          record={record}
          round={subject.round}
          orAll
          onChange={(round) => onSubject({ ...subject, round })}
        />
      </div>
      <p ref={status} role="status" tabIndex={-1} class={retry ? 'problem' : 'train-coach-status'}>
        {progressSentence(findings)}
      </p>
      {retry && (
        <button type="button" class="button" onClick={tryAgain}>
          Try again
        </button>
      )}
      {roundsDone < rounds && !retry && (
        <progress aria-label="Rounds gone over" max={rounds} value={roundsDone || undefined} />
      )}
      {roundsDone === rounds && mistakes.length > 0 && (
        <ol class="train-coach-cards">
          {costliest(mistakes).map((mistake) => (
            <MistakeCard
              key={`${mistake.round} ${mistake.move}`}
              mistake={mistake}
              cast={{ ...cast, you: subject.seat }}
              onShow={onShow}
            />
          ))}
        </ol>
      )}
      <p class="help">
        The coach knows only what this player could see at the time. Its points are what the better
        move gains on the other players, averaged over many possible deals.
      </p>
    </section>
  );
}
