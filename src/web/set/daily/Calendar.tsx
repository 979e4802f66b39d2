import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as t from '../../../words/compiled/text/set/daily.ts';
import { href } from '../../shell/address.ts';
import { Icon } from '../../shell/Icon.tsx';
import { dailyResults } from './daily-slot.ts';
import { addMonths, type Day, dayName, daysOf, monthName, monthOf, weekdayOf } from './dates.ts';
import { isSolved, resultSentence } from './results.ts';
import { dayRoute } from './ShareDay.tsx';
import { today } from './today.ts';

const WEEKDAYS = [t.monday, t.tuesday, t.wednesday, t.thursday, t.friday, t.saturday, t.sunday];

function DayLink({ day }: { readonly day: Day }): JSX.Element {
  const number = Number(day.slice(8));
  if (day > today.value) return <span aria-hidden="true">{number}</span>;
  const result = dailyResults.value[day];
  const label = t.dayResult({
    day: dayName(day),
    result: result ? resultSentence(result) : t.notFinished,
  });
  return (
    <a
      href={href(dayRoute(day))}
      title={label}
      aria-label={label}
      aria-current={day === today.value ? 'date' : undefined}
      data-solved={result && isSolved(result)}
    >
      {number}
      {result && <Icon name={isSolved(result) ? (result.hints ? 'hint' : 'check') : 'flag'} />}
    </a>
  );
}

/** Every earlier day's puzzle, a month at a time. */
export function Calendar(): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const month = addMonths(monthOf(today.value), -monthsBack);
  return (
    <section class="paper set-sheet set-calendar" aria-label={t.archive}>
      <div class="set-calendar-head">
        <button
          type="button"
          class="button quiet"
          aria-label={t.earlierMonth}
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon name="back" />
        </button>
        <h2 aria-live="polite">{monthName(month)}</h2>
        <button
          type="button"
          class="button quiet"
          aria-label={t.laterMonth}
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="next" />
        </button>
      </div>
      <div class="set-calendar-week help" aria-hidden="true">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <div class="set-calendar-week set-calendar-days">
        {daysOf(month).map((day) => (
          <div key={day} style={{ gridColumn: `${weekdayOf(day) + 1}` }}>
            <DayLink day={day} />
          </div>
        ))}
      </div>
    </section>
  );
}
