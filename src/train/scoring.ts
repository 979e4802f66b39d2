import type { Seat } from '../core/game.ts';
import { at, range, sum } from '../core/list.ts';
import type { Rules } from './options.ts';
import { pips, type Tile } from './tile.ts';
import type { Hand } from './types.ts';

type ScoreSheet = readonly (readonly number[])[];

/** What a tile costs when it is left in a hand. */
export function tileScore(tile: Tile, rules: Rules): number {
  return pips(tile) || rules.blank;
}

export function handScore(hand: Hand, rules: Rules): number {
  return sum(hand.map((tile) => tileScore(tile, rules)));
}

export function totalsOf(scores: ScoreSheet, seats: number): number[] {
  return range(seats).map((seat) => sum(scores.map((round) => at(round, seat))));
}

/** Rule 14: the lowest total, then the most rounds of zero. */
export function winnersOf(scores: ScoreSheet, seats: number): Seat[] {
  const totals = totalsOf(scores, seats);
  const lowest = range(seats).filter((seat) => totals[seat] === Math.min(...totals));
  const zeros = (seat: Seat): number => scores.filter((round) => round[seat] === 0).length;
  return lowest.filter((seat) => zeros(seat) === Math.max(...lowest.map(zeros)));
}
