import { sum } from '../../../../core/list.ts';
import type { Series } from '../../../charts/series.tsx';
import type { History } from '../history/history.ts';
import { type Mode, modeKey } from '../history/result.ts';
import type { Week } from '../history/weeks.ts';

const LATEST = 30;

function weeksIn({ weeks }: History, mode: Mode): Week[] {
  return weeks.filter((row) => modeKey(row.mode) === modeKey(mode));
}

/** How many games have counted toward a mode's record. */
export function gamesIn(history: History, mode: Mode): number {
  return sum(weeksIn(history, mode).map(({ games }) => games));
}

/** Each mode's best, with the most played mode first. */
export function bestsByUse(history: History): History['bests'] {
  return history.bests
    .map((best) => ({ best, games: gamesIn(history, best.mode) }))
    .sort((one, other) => other.games - one.games)
    .map(({ best }) => best);
}

/** Seconds by week. */
export function weeklyTimes(history: History, mode: Mode): Series['points'] {
  return weeksIn(history, mode).map(({ week, typicalMs }) => ({ x: week, y: typicalMs / 1000 }));
}

/** Seconds by game, numbered from the first ever played in this mode. */
export function latestTimes(history: History, mode: Mode): Series['points'] {
  const games = history.recent
    .filter((game) => game.mark === null && modeKey(game.mode) === modeKey(mode))
    .slice(-LATEST);
  const earlier = Math.max(0, gamesIn(history, mode) - games.length);
  return games.map(({ ms }, index) => ({ x: earlier + index + 1, y: ms / 1000 }));
}
