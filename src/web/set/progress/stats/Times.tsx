import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/list.ts';
import { clockTime } from '../../../../set/phrases.ts';
import { LineChart } from '../../../charts/LineChart.tsx';
import { CLOCK_STEPS } from '../../../charts/scale.ts';
import type { History } from '../history/history.ts';
import { modeName } from '../history/mode.ts';
import { mondayOf } from '../history/weeks.ts';
import { shortDate } from './dates.ts';
import { bestsByUse, latestTimes, weeklyTimes } from './trends.ts';

const CLOCK = { formatY: (seconds: number) => clockTime(seconds * 1000), ySteps: CLOCK_STEPS };

/** Needs a history with at least one best. */
export function Times({ history }: { readonly history: History }): JSX.Element {
  const modes = bestsByUse(history).map(({ mode }) => mode);
  const [chosen, setChosen] = useState('');
  const mode = modes.find((each) => modeName(each) === chosen) ?? at(modes, 0);
  const measure = mode.game === 'match' ? 'time for each set you won' : 'time';
  const latest = latestTimes(history, mode);
  return (
    <section class="paper stack">
      <h2>Your times</h2>
      <label class="field stats-mode">
        Game
        <select value={modeName(mode)} onChange={(event) => setChosen(event.currentTarget.value)}>
          {modes.map(modeName).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <div class="stats-columns">
        <LineChart
          title={`Typical ${measure}, week by week`}
          xLabel="Week beginning"
          series={[{ name: 'Typical time', points: weeklyTimes(history, mode) }]}
          formatX={(week) => shortDate(mondayOf(week))}
          {...CLOCK}
        />
        {latest.length > 0 && (
          <LineChart
            title={`Your ${measure}, game by game`}
            xLabel="Game number"
            series={[{ name: 'Time', points: latest }]}
            {...CLOCK}
          />
        )}
      </div>
    </section>
  );
}
