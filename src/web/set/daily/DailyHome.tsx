import './daily.css';
import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import { LazyRules } from '../lazy-rules.ts';
import Elsewhere from '../solo/Elsewhere.tsx';
import { Calendar } from './Calendar.tsx';
import { dailyResults } from './daily-slot.ts';
import { dayName } from './dates.ts';
import { resultSentence, streakOn } from './results.ts';
import { dayRoute, ShareDay } from './ShareDay.tsx';
import { today } from './today.ts';

/** No cards are shown here, so looking at the calendar does not start the day's clock. */
export function DailyHome(): JSX.Element {
  const day = today.value;
  const result = dailyResults.value[day];
  const streak = streakOn(day, dailyResults.value);
  return (
    <Page title="Daily Set" Rules={LazyRules}>
      <section class="paper stack set-sheet daily-today">
        <h2>{dayName(day)}</h2>
        <p>
          {result
            ? `${resultSentence(result)} The next puzzle comes at midnight.`
            : 'Six sets, on the same board for everyone. Your first try is the one that counts.'}
        </p>
        <div class="row">
          <a class={result ? 'button' : 'button primary large'} href={href(dayRoute(day))}>
            {result ? "See today's puzzle" : "Play today's puzzle"}
          </a>
          <ShareDay day={day} />
        </div>
        <p>
          <b>Streak: {counted(streak, 'day')}</b>
          <span class="help">Solve each puzzle on its own day to make it grow.</span>
        </p>
      </section>
      <Calendar />
      <div class="set-sheet">
        <Elsewhere />
      </div>
    </Page>
  );
}
