import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Card } from '../../../set/card.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import * as t from '../../../words/compiled/text/set/daily.ts';
import type { Setup } from '../../play/saved-game.ts';
import type { Solo } from '../../play/solo.ts';
import type { SoloTable } from '../../play/solo-table.ts';
import { href } from '../../shell/address.ts';
import { dropSlot } from '../../storage/slot.ts';
import { PuzzleTable } from '../puzzle/PuzzleTable.tsx';
import { alone, soloPuzzle, startIfEmpty } from '../puzzle/solo-puzzle.ts';
import { SoloPage } from '../solo/SoloPage.tsx';
import { dailyResults } from './daily-slot.ts';
import { type Day, dayName } from './dates.ts';
import { mergeResults, resultSentence, streakOn } from './results.ts';
import { ShareDay } from './ShareDay.tsx';
import { today } from './today.ts';

const noteSchema = v.object({ onTheDay: v.boolean(), replay: v.boolean() });
type Note = v.InferOutput<typeof noteSchema>;

/** Every result is kept, but the moves of only this many days, or they would fill the storage. */
const SAVES_KEPT = 60;

function saveName(day: string): string {
  return `set-daily-${day}`;
}

/** Each date has a save of its own, so leaving for another day's puzzle never resets a clock. */
function open(day: Day, board: readonly Card[]): Solo<PuzzleTypes, Note> {
  const next = (): Setup<PuzzleTypes, Note> =>
    alone({ board }, { onTheDay: day === today.value, replay: day in dailyResults.value });
  const unreadable = t.unreadable({ day: dayName(day) });
  const solo = soloPuzzle({ name: saveName(day), unreadable, note: noteSchema, next });
  void startIfEmpty(solo, next());
  return solo;
}

function keepResult(day: Day, { snapshot, note }: SoloTable<PuzzleTypes, Note>): void {
  const [solver] = snapshot.peek().view.solvers;
  if (!solver?.end || day in dailyResults.value) return;
  const { score: found, mistakes, hints, end } = solver;
  const result = {
    at: Date.now(),
    elapsed: end.elapsed,
    found,
    mistakes,
    hints,
    onTheDay: note.onTheDay,
  };
  dailyResults.update((results) => mergeResults(results, { [day]: result }));
  const latestFirst = Object.entries(dailyResults.value).sort(
    ([, one], [, other]) => other.at - one.at,
  );
  for (const [old] of latestFirst.slice(SAVES_KEPT)) dropSlot(saveName(old));
}

function noteOn(day: Day, { replay, onTheDay }: Note): string | undefined {
  const result = dailyResults.value[day];
  if (replay && result) return t.firstTry({ result: resultSentence(result) });
  return onTheDay ? t.streakNote({ days: streakOn(today.value, dailyResults.value) }) : undefined;
}

const toCalendar = { label: t.moreDays, start: (): void => location.assign(href('set/daily')) };

export function DailyPuzzle({
  day,
  board,
}: {
  readonly day: Day;
  readonly board: readonly Card[];
}): JSX.Element {
  const [solo] = useState(() => open(day, board));
  const table = solo.table.value;
  useLayoutEffect(() => table?.snapshot.subscribe(() => keepResult(day, table)), [day, table]);
  const actions = (
    <>
      <ShareDay day={day} />
      <button type="button" class="button" onClick={table?.again}>
        {t.tryAgain}
      </button>
    </>
  );
  return (
    <SoloPage title={dayName(day)}>
      {table && (
        <PuzzleTable
          link={table}
          ending={{ daily: true, next: toCalendar, actions, note: noteOn(day, table.note) }}
        />
      )}
    </SoloPage>
  );
}
