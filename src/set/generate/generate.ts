import { secureRandom, shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Card } from '../card.ts';
import { difficultyOf } from '../difficulty.ts';
import { findSets } from '../sets.ts';
import { construct } from './construct.ts';
import { type BoardOptions, recipeFor } from './recipe.ts';
import { type Attempt, uniform } from './uniform.ts';

/** Far more than any recipe needs: only a source of numbers that is not random runs out. */
const TRIES = { uniform: 1_000_000, disjoint: 1000, overlapping: 1000 } as const;

/** A board that meets the options, in table order. */
export function generateBoard(options: BoardOptions = {}, random = secureRandom()): Result<Card[]> {
  const recipe = recipeFor(options);
  if (!recipe.ok) return recipe;
  const { method, difficulty, unshuffled } = recipe.value;
  const attempt: Attempt =
    method === 'uniform' ? uniform(recipe.value, random) : () => construct(method, random);
  for (let tries = 0; tries < TRIES[method]; tries++) {
    const cards = attempt();
    if (cards && (!difficulty || difficultyOf(findSets(cards)) === difficulty)) {
      return ok(unshuffled ? cards : shuffled(cards, random));
    }
  }
  return refuse('out-of-tries', `No board in ${TRIES[method]} tries: the shuffle is not random.`);
}
