import { highestBit, holds, lowestBit } from '../planner/graph.ts';
import type { Chain } from './chain.ts';
import type { Position } from './position.ts';

/** A play in one small number: the train, and the half of the tile that will be its new end. */
export type Move = number;

export const NO_MOVE: Move = -1;

export function moveOf(train: number, far: number): Move {
  return (train << 4) | far;
}

export function trainOfMove(move: Move): number {
  return move >> 4;
}

export function farHalf(move: Move): number {
  return move & 15;
}

/** The heaviest tile for these trains, outside `kept` if that is given. */
function heaviestMove(position: Position, trains: number, kept: Chain | null): Move {
  const hand = position.hands[position.seat]!;
  let best = NO_MOVE;
  let bestRank = -1;
  for (let rest = trains; rest; rest &= rest - 1) {
    const train = lowestBit(rest);
    const near = position.ends[train]!;
    const fitting = kept ? hand[near]! & ~kept.tiles[near]! : hand[near]!;
    if (fitting === 0) continue;
    const far = highestBit(fitting);
    const rank = (near + far) * 32 + Math.max(near, far) * 2 + (train === position.seats ? 1 : 0);
    if (rank <= bestRank) continue;
    best = moveOf(train, far);
    bestRank = rank;
  }
  return best;
}

/**
 * How the other players are imagined to play, as most people do: they keep a chain for their own
 * train, take their marker off when they can, and otherwise shed heavy spare tiles first.
 */
export function steadyMove(position: Position, chain: Chain, targets: number): Move {
  const own = 1 << position.seat;
  const onward = targets & own && chain.length > 0 ? moveOf(position.seat, chain.next()) : NO_MOVE;
  if (targets === own || (onward !== NO_MOVE && position.marked & own)) return onward;
  const discard = heaviestMove(position, targets & ~own, chain);
  if (discard !== NO_MOVE) return discard;
  return onward !== NO_MOVE ? onward : heaviestMove(position, targets, null);
}

/** What the expert's own later self likes in a play, in pips. */
export const TASTES = {
  urgentPips: 0,
  onward: -10,
  onwardUrgent: 0,
  onwardAllChain: 0,
  markerOff: 30,
  leavesChain: -30,
  breaksChain: -30,
  breaksChainUrgent: 0,
  ownTrain: 0,
  ownFollowUp: 0,
  markedTrain: 0,
  double: 0,
  doubleFollowed: 10,
  doubleCoverable: 0,
  doubleUnfollowed: 0,
  coversOwnDouble: 0,
  coversOwnDoubleLast: 0,
  followUp: 0,
  readiesDouble: 0,
  lastOfNumber: 0,
  nearLaid: 0,
  farLaid: 0,
  farPips: 0,
  nearElsewhere: 0,
  farElsewhere: 0,
  lastFits: 0,
};

export type Tastes = typeof TASTES;

export function appeal(p: Position, chain: Chain, move: Move, urgency: number, t: Tastes): number {
  const { seat } = p;
  const hand = p.hands[seat]!;
  const train = trainOfMove(move);
  const near = p.ends[train]!;
  const far = farHalf(move);
  const nearLeft = hand[near]! & ~(1 << far);
  const farLeft = hand[far]! & ~(1 << near);
  let otherEnds = 0;
  for (let rest = p.usable(seat) & ~(1 << train); rest; rest &= rest - 1) {
    otherEnds |= 1 << p.ends[lowestBit(rest)]!;
  }
  let total = p.tileScore(near, far) * (1 + urgency * t.urgentPips);
  if (train === seat) {
    total += t.ownTrain;
    if (far !== chain.next()) total += t.leavesChain;
    else
      total +=
        t.onward +
        urgency * t.onwardUrgent +
        (chain.length === p.handSizes[seat] ? t.onwardAllChain : 0);
    if (p.marked & (1 << seat)) total += t.markerOff;
    if (farLeft) total += t.ownFollowUp;
  } else {
    if (holds(chain.tiles, near, far)) total += t.breaksChain + urgency * t.breaksChainUrgent;
    if (train !== p.seats) total += t.markedTrain;
    if (farLeft & ~chain.tiles[far]!) total += t.followUp;
  }
  if (near === far) {
    total += t.double;
    if (p.isLive(far)) {
      let followed = farLeft !== 0;
      if (p.rules.doubles === 'anywhere')
        for (let rest = otherEnds & ~(1 << far); rest; rest &= rest - 1)
          followed ||= hand[lowestBit(rest)] !== 0;
      total += followed ? t.doubleFollowed : t.doubleUnfollowed;
      if (farLeft) total += t.doubleCoverable;
    }
  } else {
    if (p.duty === 'follow' && train === p.doubles[p.doubleCount - 1])
      total += nearLeft ? t.coversOwnDouble : t.coversOwnDoubleLast;
    if (holds(hand, far, far)) total += t.readiesDouble;
    if (!nearLeft) total += t.lastOfNumber;
    total += p.laid[near]! * t.nearLaid + p.laid[far]! * t.farLaid + far * t.farPips;
  }
  if (otherEnds & (1 << near)) total += t.nearElsewhere;
  if (otherEnds & (1 << far)) total += t.farElsewhere;
  if (p.handSizes[seat] === 2 && farLeft) total += t.lastFits;
  return total;
}

export function urgencyOf(position: Position): number {
  let fewest = 99;
  for (let seat = 0; seat < position.seats; seat++) {
    if (seat !== position.seat) fewest = Math.min(fewest, position.handSizes[seat]!);
  }
  return 1 / fewest;
}

/** How the expert imagines its own later plays. */
export function sharpMove(position: Position, chain: Chain, targets: number, tastes: Tastes): Move {
  const hand = position.hands[position.seat]!;
  const urgency = urgencyOf(position);
  let best = NO_MOVE;
  let bestAppeal = -Infinity;
  for (let rest = targets; rest; rest &= rest - 1) {
    const train = lowestBit(rest);
    for (let fitting = hand[position.ends[train]!]!; fitting; fitting &= fitting - 1) {
      const move = moveOf(train, lowestBit(fitting));
      const value = appeal(position, chain, move, urgency, tastes);
      if (value <= bestAppeal) continue;
      best = move;
      bestAppeal = value;
    }
  }
  return best;
}
