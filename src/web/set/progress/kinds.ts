import { range } from '../../../core/list.ts';
import { ATTRIBUTES, type Card, cardWith } from '../../../set/card.ts';
import { type Kind, kindOf, type Triple } from '../../../set/sets.ts';

/** One hexadecimal digit, with a bit for each attribute that differs. Saves hold these. */
export function kindCode(kind: Kind): string {
  return ATTRIBUTES.reduce((bits, name) => bits * 2 + Number(kind.includes(name)), 0).toString(16);
}

/** All fifteen, the most alike first. */
export const KINDS: readonly Kind[] = range(15)
  .map((index) => ATTRIBUTES.filter((_, place) => (index + 1) & (1 << place)))
  .sort((one, other) => one.length - other.length);

/** An Ultra set is two pairs, and has no one kind. */
export function kindOfSet(cards: readonly Card[]): Kind | null {
  return cards.length === 3 ? kindOf(cards as Triple) : null;
}

/** One set of this kind, to show what is meant. */
export function exampleOf(kind: Kind): Card[] {
  return range(3).map((place) => cardWith((name) => (kind.includes(name) ? place : 1)));
}
