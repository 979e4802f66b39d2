import { ok, type Result, refuse } from '../../core/result.ts';
import type { Card } from '../card.ts';
import { areDistinctCards } from '../claim.ts';
import { CARD_COUNTS } from '../generate/recipe.ts';
import { findSets, type Triple } from '../sets.ts';

export const NOTHING_TO_FIND = refuse('no-sets', 'A puzzle needs at least one set to find.');

export function checkPuzzleSize(cards: readonly Card[]): Result<null> {
  const { min, max } = CARD_COUNTS;
  return cards.length >= min && cards.length <= max && areDistinctCards(cards)
    ? ok(null)
    : refuse('bad-board', `A puzzle is ${min} to ${max} different cards.`);
}

/** The sets of a board that can be played as a puzzle. */
export function checkBoard(cards: readonly Card[]): Result<Triple[]> {
  const sized = checkPuzzleSize(cards);
  if (!sized.ok) return sized;
  const sets = findSets(cards);
  return sets.length > 0 ? ok(sets) : NOTHING_TO_FIND;
}
