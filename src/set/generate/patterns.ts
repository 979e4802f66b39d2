import { at, sum } from '../../core/list.ts';
import { pick, type Random } from '../../core/random.ts';
import { type Card, DECK, thirdCard } from '../card.ts';
import type { Attempt } from './chance.ts';

/**
 * The cards are the points of a four-dimensional space over 0, 1, 2, and the sets are its lines.
 * This lists the space spanned by an origin and up to four more corners, in order of coordinates.
 */
export function spanOf(frame: readonly Card[]): Card[] {
  const origin = at(frame, 0);
  const span = [origin];
  for (const corner of frame.slice(1)) {
    // card + corner - origin, since thirdCard(a, b) is -(a + b).
    const once = span.map((card) => thirdCard(thirdCard(card, corner), origin));
    const twice = span.map((card, index) => thirdCard(card, at(once, index)));
    span.push(...once, ...twice);
  }
  return span;
}

/** Where each card goes under a relabelling that keeps sets as sets, all equally likely. */
export function randomSymmetry(random: Random): Card[] {
  const frame = [pick(DECK, random)];
  while (frame.length < 5) {
    const span = spanOf(frame);
    const outside = DECK.filter((card) => !span.includes(card));
    frame.push(pick(outside, random));
  }
  return spanOf(frame);
}

export function patternsIn(entry: string): { cards: Card[]; share: number }[] {
  return entry.split(' ').map((pattern) => {
    const [digits = '', share] = pattern.split(':');
    return { cards: (digits.match(/../g) ?? []).map(Number), share: Number(share) };
  });
}

/** Picks a pattern in proportion to its boards, then one of those boards. */
export function byPattern(entry: string, random: Random): Attempt {
  const patterns = patternsIn(entry);
  const shares = sum(patterns.map(({ share }) => share));
  return () => {
    let ticket = random.below(shares);
    let index = 0;
    while (ticket >= at(patterns, index).share) ticket -= at(patterns, index++).share;
    const relabelled = randomSymmetry(random);
    return at(patterns, index).cards.map((card) => at(relabelled, card));
  };
}
