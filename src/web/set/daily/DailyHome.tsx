import './daily.css';
import type { JSX } from 'preact';
import * as t from '../../../words/compiled/text/set/daily.ts';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import Elsewhere from '../solo/Elsewhere.tsx';
import { LazyRules } from '../solo/SoloPage.tsx';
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
    <Page title={t.title} Rules={LazyRules}>
      <section class="paper stack set-sheet set-daily-today">
        <h2>{dayName(day)}</h2>
        <p>{result ? t.done({ result: resultSentence(result) }) : t.invitation}</p>
        <div class="row">
          <a class={result ? 'button' : 'button primary large'} href={href(dayRoute(day))}>
            {result ? t.see : t.play}
          </a>
          <ShareDay day={day} />
        </div>
        <p>
          <b>{t.streak({ days: streak })}</b>
          <span class="help">{t.streakHelp}</span>
        </p>
      </section>
      <Calendar />
      <div class="set-sheet">
        <Elsewhere />
      </div>
    </Page>
  );
}
