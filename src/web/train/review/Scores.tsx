import type { JSX } from 'preact';
import { at, range } from '../../../core/list.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { totalsOf } from '../../../train/scoring.ts';
import { LineChart } from '../../charts/LineChart.tsx';
import { ScoreSheet } from '../results/ScoreSheet.tsx';

interface Props {
  readonly record: GameRecord;
  readonly names: readonly string[];
}

export function Scores({ record, names }: Props): JSX.Element {
  const scores = record.rounds.map((round) => round.scores);
  const running = range(scores.length + 1).map((played) =>
    totalsOf(scores.slice(0, played), names.length),
  );
  const series = names.map((name, seat) => ({
    name,
    points: running.map((totals, played) => ({ x: played, y: at(totals, seat) })),
  }));
  return (
    <>
      <LineChart title="Running totals: lower is better" xLabel="Rounds played" series={series} />
      <ScoreSheet names={names} scores={scores} />
    </>
  );
}
