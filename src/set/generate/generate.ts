import { type Random, secureRandom, shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/set/dealing.ts';
import { type BoardOptions, difficultyOf } from '../board.ts';
import type { Card } from '../card.ts';
import { findSets } from '../sets.ts';
import { type Attempt, byChance } from './chance.ts';
import { construct } from './construct.ts';
import { byPattern } from './patterns.ts';
import { RARE_PATTERNS } from './rare-patterns.ts';
import { type Recipe, recipeFor } from './recipe.ts';

/** Far more than any recipe needs: only a source of numbers that is not random runs out. */
const TRIES = { uniform: 1_000_000, disjoint: 1000, overlapping: 1000 } as const;

/** Every board of the recipe's size is equally likely, however rare that size is. */
function uniform(recipe: Recipe, random: Random): Attempt {
  const entry = RARE_PATTERNS[`${recipe.cards}/${recipe.sets}`];
  return entry ? byPattern(entry, random) : byChance(recipe, random);
}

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
  return refuse('out-of-tries', say.outOfTries({ tries: TRIES[method] }));
}
