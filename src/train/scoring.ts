import type { Seat } from '../core/game.ts';
import { at, range, sum } from '../core/list.ts';
import type { Standing } from '../core/manifest.ts';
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

/** Rule 14, best first: the lowest total, then the most rounds of zero. */
export function standingsOf(scores: ScoreSheet, seats: number): Standing[] {
  const totals = totalsOf(scores, seats);
  const zeros = (seat: Seat): number => scores.filter((round) => round[seat] === 0).length;
  const order = (one: Seat, other: Seat): number =>
    at(totals, one) - at(totals, other) || zeros(other) - zeros(one);
  return range(seats)
    .sort(order)
    .map((seat, _, all) => ({
      seat,
      place: all.findIndex((other) => order(other, seat) === 0) + 1,
      score: at(totals, seat),
    }));
}

export function winnersOf(scores: ScoreSheet, seats: number): Seat[] {
  return standingsOf(scores, seats).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
}
