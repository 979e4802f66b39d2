import type { Card } from './card.ts';
import { findSets, rising, setCode, type Triple } from './sets.ts';

/** A board with its answers. */
export interface SolvedBoard {
  /** In table order. */
  readonly cards: readonly Card[];
  /** Each set rises, and so do their codes. */
  readonly sets: readonly Triple[];
  readonly codes: readonly number[];
}

export function solved(cards: readonly Card[]): SolvedBoard {
  const sets = findSets(cards);
  return { cards, sets, codes: sets.map(setCode) };
}

/** Each set as its cards' places on the table, counted from 1, in reading order. */
export function setsByPlace(cards: readonly Card[]): number[][] {
  const placesOf = (set: Triple): number[] => rising(set.map((card) => cards.indexOf(card)));
  return findSets(cards)
    .map((set) => placesOf(set) as readonly number[] as Triple)
    .sort((one, other) => setCode(one) - setCode(other))
    .map((places) => places.map((place) => place + 1));
}
