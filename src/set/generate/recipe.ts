import { range } from '../../core/list.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { counted, listed } from '../../core/words.ts';
import { DIFFICULTIES, type Difficulty } from '../difficulty.ts';

export const METHODS = ['uniform', 'disjoint', 'overlapping'] as const;
export type Method = (typeof METHODS)[number];

/** What to deal. Whatever is left out is as in the standard puzzle. */
export interface BoardOptions {
  readonly cards?: number | undefined;
  readonly sets?: number | undefined;
  readonly method?: Method | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** Keeps the order of construction. It implies `disjoint` unless a method is named. */
  readonly unshuffled?: boolean | undefined;
}

/** Options that are complete, and that some board is known to meet. */
export interface Recipe {
  readonly cards: number;
  readonly sets: number;
  readonly method: Method;
  readonly difficulty: Difficulty | undefined;
  readonly unshuffled: boolean;
}

export const STANDARD = { cards: 12, sets: 6 } as const;
export const SMALL = { cards: 9, sets: 4 } as const;
export const CARD_COUNTS = { min: 3, max: 12 } as const;

/** For 3, 4, … 12 cards: every count of sets up to the first number can exist, and the others. */
const POSSIBLE = [[1], [1], [2], [3], [3, 5], [5, 8], [6, 8, 12], [9, 12], [10, 12, 13], [14]];

/** The counts of sets that can exist among this many cards. */
export function possibleSetCounts(cards: number): number[] {
  const [unbroken = -1, ...others] = POSSIBLE[cards - CARD_COUNTS.min] ?? [];
  return [...range(unbroken + 1), ...others];
}

/** The grades that boards of this size can have. */
export function possibleDifficulties(cards: number, sets: number): Difficulty[] {
  if (sets === 0) return [];
  // A lone set scores a whole number, and the sets of a plane average 1.5, 2.25 or 3.
  const isPlane = (sets === 8 && cards <= 10) || (sets === 12 && cards <= 11);
  return DIFFICULTIES.filter((grade) => grade !== 'medium' || !(sets === 1 || isPlane));
}

/** Fills in the defaults, and refuses at once what no board could meet. */
export function recipeFor(options: BoardOptions): Result<Recipe> {
  const { cards = STANDARD.cards, sets = STANDARD.sets, difficulty, unshuffled = false } = options;
  const { method = unshuffled ? 'disjoint' : 'uniform' } = options;
  if (typeof cards !== 'number' || typeof sets !== 'number') {
    return refuse('malformed', 'The counts of cards and sets must be numbers.');
  }
  const counts = possibleSetCounts(cards);
  if (counts.length === 0) {
    const { min, max } = CARD_COUNTS;
    return refuse('card-count', `A puzzle has ${min} to ${max} cards, not ${cards}.`);
  }
  const size = `${cards} cards with ${counted(sets, 'set')}`;
  if (!counts.includes(sets)) {
    const possible = `${cards} cards can hold ${listed(counts, 'or')} sets`;
    return refuse('set-count', `There is no board of ${size}: ${possible}.`);
  }
  if (!METHODS.includes(method)) {
    return refuse('method', `The method must be ${listed(METHODS, 'or')}.`);
  }
  if (method !== 'uniform' && (cards !== STANDARD.cards || sets !== STANDARD.sets)) {
    return refuse('method', `The ${method} method makes only 12 cards with 6 sets, not ${size}.`);
  }
  const grades = possibleDifficulties(cards, sets);
  if (difficulty && !grades.includes(difficulty)) {
    const possible = sets === 0 ? 'has no difficulty' : `is ${listed(grades, 'or')}`;
    return refuse('difficulty', `A board of ${size} ${possible}, so it cannot be ${difficulty}.`);
  }
  return ok({ cards, sets, method, difficulty, unshuffled });
}
