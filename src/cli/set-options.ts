import { Option } from 'commander';
import { DIFFICULTIES } from '../set/difficulty.ts';
import { type BoardOptions, METHODS, STANDARD } from '../set/generate/recipe.ts';
import { seedOption, wholeNumberFrom } from './options.ts';

export interface DealOptions extends BoardOptions {
  readonly seed?: string;
}

/** The options that say what to deal. Which of them go together is for `recipeFor` to say. */
export function dealOptions(): Option[] {
  const count = wholeNumberFrom(0);
  return [
    new Option('--cards <n>', 'cards on a board, 3 to 12').argParser(count).default(STANDARD.cards),
    new Option('--sets <n>', 'exactly how many sets').argParser(count).default(STANDARD.sets),
    new Option('--method <name>', 'how to deal; uniform by default').choices(METHODS),
    new Option('--difficulty <grade>', 'only boards of this estimate').choices(DIFFICULTIES),
    new Option('--unshuffled', 'keep the order of construction; implies --method disjoint'),
    seedOption(),
  ];
}
