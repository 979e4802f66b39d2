import { sum } from '../core/list.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import * as say from '../words/compiled/phrases/set/rules.ts';
import { areDistinctCards, type Card } from './card.ts';
import { checkTriple, findSets, kindOf, type Triple } from './sets.ts';

export const STANDARD = { cards: 12, sets: 6 } as const;
export const SMALL = { cards: 9, sets: 4 } as const;
export const CARD_COUNTS = { min: 3, max: 12 } as const;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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

export const NOTHING_TO_FIND = refuse('no-sets', say.nothingToFind);

export function checkPuzzleSize(cards: readonly Card[]): Result<null> {
  const { min, max } = CARD_COUNTS;
  return cards.length >= min && cards.length <= max && areDistinctCards(cards)
    ? ok(null)
    : refuse('bad-board', say.badBoard({ min, max }));
}

/** The sets of a board that can be played as a puzzle. */
export function checkBoard(cards: readonly Card[]): Result<Triple[]> {
  const sized = checkPuzzleSize(cards);
  if (!sized.ok) return sized;
  const sets = findSets(cards);
  return sets.length > 0 ? ok(sets) : NOTHING_TO_FIND;
}
