import type { JSX } from 'preact';
import { BarChart } from '../../charts/BarChart.tsx';
import { LineChart } from '../../charts/LineChart.tsx';
import type { GameSummary } from './history-slot.ts';
import { type OwnStatistics, ownStatistics, standings } from './statistics.ts';

const MOST_GAMES = 20;
const MOST_PLAYERS = 8;

function Totals({ own }: { readonly own: OwnStatistics }): JSX.Element {
  const figures = {
    'Games won': `${own.wins} of ${own.games}`,
    'Most wins in a row': own.longestStreak,
    'Rounds with no points': `${own.zeros} of ${own.rounds}`,
    'Points a round': own.pointsPerRound.toFixed(1),
  };
  return (
    <dl class="train-history-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Trend({ own: { trend } }: { readonly own: OwnStatistics }): JSX.Element {
  const points = (whose: 'own' | 'others'): { x: number; y: number }[] =>
    trend.map((game, index) => ({ x: index + 1, y: Math.round(game[whose]) })).slice(-MOST_GAMES);
  const series = [
    { name: 'You', points: points('own') },
    { name: 'The others', points: points('others') },
  ];
  return <LineChart title="Points a round: lower is better" xLabel="Game" series={series} />;
}

export function Figures({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const own = ownStatistics(games);
  const bars = standings(games)
    .slice(0, MOST_PLAYERS)
    .map(({ name, wins, games }) => ({ label: name, value: wins, text: `${wins} of ${games}` }));
  return (
    <section class="paper stack">
      <h2>How it is going</h2>
      {own && <Totals own={own} />}
      <div class="train-history-charts">
        {own && own.games > 1 && <Trend own={own} />}
        <BarChart title="Who wins" bars={bars} />
      </div>
    </section>
  );
}
