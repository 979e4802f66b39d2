import type { JSX } from 'preact';
import type { GameRecord } from '../../../train/record/record.ts';

interface Props {
  readonly record: GameRecord;
  /** `null` is the whole game, which is offered only with `orAll`. */
  readonly round: number | null;
  readonly orAll?: boolean;
  readonly onChange: (round: number | null) => void;
}

export function RoundSelect({ record, round, orAll, onChange }: Props): JSX.Element {
  return (
    <label class="train-review-select">
      Round
      <select
        value={round ?? 'all'}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'all' ? null : Number(value))
        }
      >
        {orAll && <option value="all">All rounds</option>}
        {record.rounds.map(({ engine }, index) => (
          <option key={index} value={index}>
            {index + 1} of {record.rounds.length}: double {engine}
          </option>
        ))}
      </select>
    </label>
  );
}
