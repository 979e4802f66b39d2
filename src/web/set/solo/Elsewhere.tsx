import './solo.css';
import type { JSX } from 'preact';
import { currentRoute, href } from '../../shell/address.ts';

const PLACES = [
  ['set', 'Puzzle', 'Six sets in twelve cards'],
  ['set/daily', 'Daily puzzle', 'One board for everyone'],
  ['set/classic', 'Classic game', 'Alone or against bots'],
  ['friends?game=set-puzzle', 'Race friends', 'The same puzzle, online'],
  ['friends?game=set-classic', 'Classic with friends', 'One shared table, online'],
  ['set/drill', 'Drill', 'Learn to see sets'],
  ['set/stats', 'Statistics', 'Your times and bests'],
  ['set/solver', 'Solver', 'For cards on a real table'],
  ['set/print', 'Print', 'Worksheets with answers'],
  ['set/rules', 'Rules', 'With pictures'],
] as const;

/** The way to every other page of Set. */
export default function Elsewhere(): JSX.Element {
  const here = currentRoute() + location.search;
  return (
    <nav class="set-elsewhere" aria-label="More ways to play Set">
      {PLACES.filter(([route]) => route !== here).map(([route, name, line]) => (
        <a key={route} class="button" href={href(route)}>
          {name}
          <span class="help">{line}</span>
        </a>
      ))}
    </nav>
  );
}
