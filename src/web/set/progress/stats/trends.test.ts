import { expect, test } from 'vitest';
import { simulatedPuzzle } from '../../../../../test/support/set-games.ts';
import { range } from '../../../../core/list.ts';
import { NO_HISTORY, withResult } from '../history/history.ts';
import type { GameResult } from '../history/result.ts';
import { bestsByUse, latestTimes, weeklyTimes } from './trends.ts';

const puzzle = simulatedPuzzle('', new Date(2026, 2, 2, 12).getTime(), () => 1);
const WEEK = 7 * 86_400_000;

function game(id: number, more: Partial<GameResult>): GameResult {
  return { ...puzzle, id: String(id), board: null, ...more };
}

const history = [
  game(100, { mode: { game: 'daily' }, ms: 999_000 }),
  ...range(34).map((id) => game(id, { ms: 80_000 })),
  game(101, { ms: 1000, mark: 'hinted' }),
  game(102, { ms: 60_000, at: puzzle.at + 3 * WEEK }),
].reduce(withResult, NO_HISTORY);

test('the most played mode comes first', () => {
  expect(bestsByUse(history).map(({ mode }) => mode.game)).toEqual(['puzzle', 'daily']);
});

test('weeks without a game leave a gap', () => {
  expect(weeklyTimes(history, puzzle.mode)).toEqual([
    { x: 2931, y: 80 },
    { x: 2934, y: 60 },
  ]);
});

test('the latest unmarked games keep their numbers', () => {
  const points = latestTimes(history, puzzle.mode);
  expect([points.length, points[0], points.at(-1)]).toEqual([
    30,
    { x: 6, y: 80 },
    { x: 35, y: 60 },
  ]);
});
