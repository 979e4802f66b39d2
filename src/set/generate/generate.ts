import { type Random, secureRandom, shuffled } from '../../core/random.ts';
import { ok, RefusalError, type Result } from '../../core/result.ts';
import type { Card } from '../card.ts';
import { difficultyOf } from '../difficulty.ts';
import { findSets } from '../sets.ts';
import { construct } from './construct.ts';
import { type BoardOptions, type Recipe, recipeFor } from './recipe.ts';
import { type Attempt, uniform } from './uniform.ts';

/** Far more than any recipe needs: only a source of numbers that is not random runs out. */
const TRIES = { uniform: 2_000_000, disjoint: 1000, overlapping: 1000 } as const;

/** A board that meets the recipe, in table order. */
export function dealBoard(recipe: Recipe, random: Random): Card[] {
  const { method, difficulty, unshuffled } = recipe;
  const attempt: Attempt =
    method === 'uniform' ? uniform(recipe, random) : () => construct(method, random);
  for (let tries = 0; tries < TRIES[method]; tries++) {
    const cards = attempt();
    if (cards && (!difficulty || difficultyOf(findSets(cards)) === difficulty)) {
      return unshuffled ? cards : shuffled(cards, random);
    }
  }
  const message = `No board turned up in ${TRIES[method]} tries: the shuffle is not random.`;
  throw new RefusalError({ code: 'out-of-tries', message });
}

/** As `dealBoard`, for options that have yet to be checked. */
export function generateBoard(options: BoardOptions = {}, random = secureRandom()): Result<Card[]> {
  const recipe = recipeFor(options);
  return recipe.ok ? ok(dealBoard(recipe.value, random)) : recipe;
}
