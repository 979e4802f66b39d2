import { type Random, shuffled } from '../../core/random.ts';
import { type Card, DECK } from '../card.ts';
import { difficultyOf } from '../difficulty.ts';
import { findSets } from '../sets.ts';
import type { Recipe } from './recipe.ts';

/** A board that meets the recipe, in table order. */
export function dealBoard(recipe: Recipe, random: Random): Card[] {
  for (;;) {
    const cards = shuffled(DECK, random).slice(0, recipe.cards);
    const sets = findSets(cards);
    if (sets.length !== recipe.sets) continue;
    if (!recipe.difficulty || difficultyOf(sets) === recipe.difficulty) return cards;
  }
}
