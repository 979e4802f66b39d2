import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../shell/address.ts';
import { Icon } from '../../shell/Icon.tsx';
import { dailyResults } from './daily-slot.ts';
import { addMonths, type Day, dayName, daysOf, monthName, monthOf, weekdayOf } from './dates.ts';
import { isSolved, resultSentence } from './results.ts';
import { dayRoute } from './ShareDay.tsx';
import { today } from './today.ts';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

function DayLink({ day }: { readonly day: Day }): JSX.Element {
  const number = Number(day.slice(8));
  if (day > today.value) return <span aria-hidden="true">{number}</span>;
  const result = dailyResults.value[day];
  const label = `${dayName(day)}. ${result ? resultSentence(result) : 'Not finished yet.'}`;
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
    <section class="paper set-sheet calendar" aria-label="Archive">
      <div class="calendar-head">
        <button
          type="button"
          class="button quiet"
          aria-label="Earlier month"
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon name="back" />
        </button>
        <h2 aria-live="polite">{monthName(month)}</h2>
        <button
          type="button"
          class="button quiet"
          aria-label="Later month"
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="next" />
        </button>
      </div>
      <div class="calendar-week help" aria-hidden="true">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <div class="calendar-week calendar-days">
        {daysOf(month).map((day) => (
          <div key={day} style={{ gridColumn: `${weekdayOf(day) + 1}` }}>
            <DayLink day={day} />
          </div>
        ))}
      </div>
    </section>
  );
}
