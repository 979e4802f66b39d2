import { at, sum } from '../../core/list.ts';

/** For each entrant, its total and its share of the win. */
export interface GameResult {
  readonly points: readonly number[];
  readonly wins: readonly number[];
}

/** The bounds of a 95% interval. */
export type Interval = readonly [number, number];

export interface BotStanding {
  readonly bot: string;
  readonly winShare: number;
  readonly winInterval: Interval;
  readonly meanPoints: number;
  /** Its mean points over the mean of the others; `null` if they scored none. */
  readonly pointRatio: number | null;
  /** `null` without a ratio, or after only one game. */
  readonly ratioInterval: Interval | null;
}

const Z = 1.959964;

function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
function shareInterval(share: number, games: number): Interval {
  const prior = (Z * Z) / games;
  const centre = (share + prior / 2) / (1 + prior);
  const reach = (Z * Math.sqrt((share * (1 - share) + prior / 4) / games)) / (1 + prior);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/** Student's t for 95%: exact for one degree of freedom, and by its series in 1/n beyond. */
function studentT(n: number): number {
  return n === 1 ? 12.706 : Z + 2.372 / n + 2.823 / n ** 2 + 2.556 / n ** 3 + 1.59 / n ** 4;
}

/** By the delta method, on pairs: in one game, one player's luck is the others' misfortune. */
function ratioInterval(own: readonly number[], others: readonly number[], ratio: number): Interval {
  const games = own.length;
  const squares = sum(own.map((points, game) => (points - ratio * at(others, game)) ** 2));
  const reach = (studentT(games - 1) * Math.sqrt(squares / (games - 1) / games)) / mean(others);
  return [Math.max(0, ratio - reach), ratio + reach];
}

export function botStandings(
  bots: readonly string[],
  results: readonly GameResult[],
): BotStanding[] {
  return bots.map((bot, entrant) => {
    const own = results.map(({ points }) => at(points, entrant));
    const others = results.map(({ points }) => mean(points.toSpliced(entrant, 1)));
    const winShare = mean(results.map(({ wins }) => at(wins, entrant)));
    const ratio = mean(others) > 0 ? mean(own) / mean(others) : null;
    return {
      bot,
      winShare,
      winInterval: shareInterval(winShare, results.length),
      meanPoints: mean(own),
      pointRatio: ratio,
      ratioInterval:
        ratio !== null && results.length > 1 ? ratioInterval(own, others, ratio) : null,
    };
  });
}
