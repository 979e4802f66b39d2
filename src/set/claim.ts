import { ok, type Result, refuse } from '../core/result.ts';
import { type Card, isCard } from './card.ts';

export function areDistinctCards(cards: readonly Card[]): boolean {
  return cards.every(isCard) && new Set(cards).size === cards.length;
}

/** Refuses what is no claim at all, as opposed to a wrong one. */
export function checkClaimSize(cards: readonly Card[], size: number): Result<null> {
  return cards.length === size && areDistinctCards(cards)
    ? ok(null)
    : refuse('claim-size', `Choose ${size} different cards.`);
}

/** Every way to choose `size` of the cards. */
export function choices(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    choices(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}
