import { sum } from '../core/list.ts';
import { checkTriple, kindOf, type Triple } from './sets.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * An estimate, from the mean number of attributes in which a board's sets differ: people see a
 * set sooner when its cards are alike. A board without sets has no grade.
 */
export function difficultyOf(sets: readonly Triple[]): Difficulty | null {
  sets.forEach(checkTriple);
  if (sets.length === 0) return null;
  const unlikeness = sum(sets.map((set) => kindOf(set).length)) / sets.length;
  if (unlikeness < 2.5) return 'easy';
  return unlikeness < 3 ? 'medium' : 'hard';
}
