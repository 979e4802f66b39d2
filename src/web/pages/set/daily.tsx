import type { JSX } from 'preact';
import { dailyBoard } from '../../../set/daily.ts';
import { DailyHome } from '../../set/daily/DailyHome.tsx';
import { DailyPuzzle } from '../../set/daily/DailyPuzzle.tsx';
import { dayName } from '../../set/daily/dates.ts';
import { today } from '../../set/daily/today.ts';
import { Refusal } from '../../set/solo/Refusal.tsx';

export default function DailyPage(): JSX.Element {
  const day = new URLSearchParams(location.search).get('date');
  if (day === null) return <DailyHome />;
  const board = dailyBoard(day);
  if (board.ok && day <= today.value) return <DailyPuzzle day={day} board={board.value} />;
  const message = board.ok
    ? `The puzzle for ${dayName(day)} opens on that day.`
    : board.refusal.message;
  return (
    <Refusal title="Daily Set" message={message} route="set/daily" instead="Go to today's puzzle" />
  );
}
