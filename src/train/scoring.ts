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

/** All of one seat's scores that decides its place. */
export interface Tally {
  readonly total: number;
  /** In how many rounds it scored nothing. */
  readonly zeros: number;
}

export function talliesOf(scores: ScoreSheet, seats: number): Tally[] {
  return totalsOf(scores, seats).map((total, seat) => ({
    total,
    zeros: scores.filter((round) => round[seat] === 0).length,
  }));
}

/** Rule 14, best first: the lowest total, then the most rounds of zero. */
export function ranked(tallies: readonly Tally[]): Standing[] {
  const order = (one: Tally, other: Tally): number =>
    one.total - other.total || other.zeros - one.zeros;
  return tallies
    .map((tally, seat) => ({
      seat,
      place: tallies.filter((other) => order(other, tally) < 0).length + 1,
      score: tally.total,
    }))
    .sort((one, other) => one.place - other.place);
}

export function standingsOf(scores: ScoreSheet, seats: number): Standing[] {
  return ranked(talliesOf(scores, seats));
}

/** The seats that ended on the winning total, and lost by having fewer rounds of zero. */
export function beatenOnZeros(totals: readonly number[], winners: readonly Seat[]): Seat[] {
  const isLevel = (seat: Seat): boolean => winners.some((won) => totals[won] === totals[seat]);
  return range(totals.length).filter((seat) => isLevel(seat) && !winners.includes(seat));
}

export function winnersOf(scores: ScoreSheet, seats: number): Seat[] {
  return standingsOf(scores, seats).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
}
