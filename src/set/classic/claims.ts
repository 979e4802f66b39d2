import { at } from '../../core/list.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/set/classic.ts';
import { type Card, thirdCard } from '../card.ts';
import { checkClaimSize } from '../checks.ts';
import { choices, findSets } from '../sets.ts';
import type { Layout } from './types.ts';
import type { Variant } from './variants.ts';

/** Every four cards that are two pairs with the same third card, pair by pair. */
export function findUltraSets(cards: readonly Card[]): Card[][] {
  const pairsByThird = new Map<Card, Card[][]>();
  const found: Card[][] = [];
  for (const pair of choices(cards, 2)) {
    const third = thirdCard(at(pair, 0), at(pair, 1));
    const earlier = pairsByThird.get(third) ?? [];
    found.push(...earlier.map((other) => [...other, ...pair]));
    pairsByThird.set(third, [...earlier, pair]);
  }
  return found;
}

/** The variant's sets among some cards, leaving aside where those cards lie. */
export function setsAmong({ claimSize }: Variant, cards: readonly Card[]): (readonly Card[])[] {
  return claimSize === 3 ? findSets(cards) : findUltraSets(cards);
}

/** Every card that a claim may use. */
export function claimable({ previous, cards }: Layout): Card[] {
  return [...previous, ...cards];
}

export function followsChain({ previous }: Layout, cards: readonly Card[]): boolean {
  return previous.length === 0 || cards.filter((card) => previous.includes(card)).length === 1;
}

/** Every claim that would score. */
export function availableSets(variant: Variant, layout: Layout): (readonly Card[])[] {
  const sets = setsAmong(variant, claimable(layout));
  return sets.filter((set) => followsChain(layout, set));
}

/**
 * Refuses, at no cost, cards that cannot be claimed together. That covers every claim that was
 * right a moment ago and came second.
 */
export function checkClaim(variant: Variant, layout: Layout, cards: readonly Card[]): Result<null> {
  const sized = checkClaimSize(cards, variant.claimSize);
  if (!sized.ok) return sized;
  if (!cards.every((card) => claimable(layout).includes(card))) {
    return refuse('too-late', say.tooLate);
  }
  return followsChain(layout, cards) ? ok(null) : refuse('broken-chain', say.brokenChain);
}
