import type { Game } from '../../core/game.ts';
import { type Result, unwrap } from '../../core/result.ts';
import { NOTHING_TO_FIND } from '../board.ts';
import { generateBoard } from '../generate/generate.ts';
import { recipeFor } from '../generate/recipe.ts';
import { puzzleRules } from './rules.ts';
import type { PuzzleConfig, PuzzleState, PuzzleTypes } from './types.ts';

/** Refuses at the start what could never be dealt. */
function start(config: PuzzleConfig): Result<PuzzleState> {
  const started = puzzleRules.start(config);
  if (!started.ok || config.board) return started;
  const recipe = recipeFor(config);
  if (!recipe.ok) return recipe;
  return recipe.value.sets === 0 ? NOTHING_TO_FIND : started;
}

export const setPuzzle: Game<PuzzleTypes> = {
  ...puzzleRules,
  start,
  deal: ({ config }, random) => ({ cards: config.board ?? unwrap(generateBoard(config, random)) }),
};
