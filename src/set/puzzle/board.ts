import { ok, type Result, refuse } from '../../core/result.ts';
import type { Card } from '../card.ts';
import { areDistinctCards } from '../claim.ts';
import { CARD_COUNTS } from '../generate/recipe.ts';
import { findSets, type Triple } from '../sets.ts';

export const NOTHING_TO_FIND = refuse('no-sets', 'A puzzle needs at least one set to find.');

/** The sets of a board that can be played as a puzzle. */
export function checkBoard(cards: readonly Card[]): Result<Triple[]> {
  const { min, max } = CARD_COUNTS;
  if (cards.length < min || cards.length > max || !areDistinctCards(cards)) {
    return refuse('bad-board', `A puzzle is ${min} to ${max} different cards.`);
  }
  const sets = findSets(cards);
  return sets.length > 0 ? ok(sets) : NOTHING_TO_FIND;
}
