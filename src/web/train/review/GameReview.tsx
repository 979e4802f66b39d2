import './review.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import type { Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { Choice } from '../../shell/fields.tsx';
import { download } from '../../shell/files.tsx';
import { Coach, type Subject } from './Coach.tsx';
import { distinctNames } from './names.ts';
import { type Place, Replay } from './Replay.tsx';
import { Scores } from './Scores.tsx';

interface Props {
  /** A valid record. */
  readonly record: GameRecord;
  readonly you: Seat | null;
  readonly focus: 'game' | 'last-round';
}

const PARTS = [
  { value: 'replay', label: 'Replay' },
  { value: 'coach', label: 'Coach' },
  { value: 'scores', label: 'Scores' },
] as const;

function exportRecord(record: GameRecord): void {
  const today = new Date().toLocaleDateString('sv');
  download(`mexican-train-${today}.json`, `${JSON.stringify(record)}\n`);
}

/** The replay, the coach and the scores of one game. It belongs on `.paper`. */
export function GameReview({ record, you, focus }: Props): JSX.Element {
  const round = focus === 'game' ? null : record.rounds.length - 1;
  const [part, setPart] = useState<(typeof PARTS)[number]['value']>('replay');
  const [place, setPlace] = useState<Place>({ round: round ?? 0, frame: 0 });
  const [subject, setSubject] = useState<Subject>({ seat: you ?? 0, round });
  const [shown, setShown] = useState<Mistake | null>(null);
  const cast = { names: distinctNames(record.seats), you };
  const show = (mistake: Mistake): void => {
    setPlace({ round: mistake.round, frame: mistake.move });
    setShown(mistake);
    setPart('replay');
  };
  const choosePart = (chosen: typeof part): void => {
    setShown(null);
    setPart(chosen);
  };
  return (
    <div class="stack train-review">
      <Choice label="Show" options={PARTS} value={part} onChange={choosePart} />
      {part === 'replay' && (
        <Replay record={record} cast={cast} place={place} onPlace={setPlace} mistake={shown} />
      )}
      {part === 'coach' && (
        <Coach record={record} cast={cast} subject={subject} onSubject={setSubject} onShow={show} />
      )}
      {part === 'scores' && <Scores record={record} names={cast.names} />}
      <div class="row">
        <button type="button" class="button" onClick={() => exportRecord(record)}>
          Export this game
        </button>
        <span class="help">A file with every move, to keep or send.</span>
      </div>
    </div>
  );
}
