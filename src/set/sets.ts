import { at } from '../core/list.ts';
import { ATTRIBUTES, type Attribute, type Card, digitOf, thirdCard } from './card.ts';

export type Triple = readonly [Card, Card, Card];

export function rising(cards: readonly Card[]): Card[] {
  return cards.toSorted((one, other) => one - other);
}

export function isSet([a, b, c]: Triple): boolean {
  return a !== b && thirdCard(a, b) === c;
}

/** The same number for the same three cards in any order. */
export function setCode(cards: Triple): number {
  return rising(cards).reduce((code, card) => code * 81 + card, 0);
}

/** Every set among some cards. Each set rises, and so do their codes. */
export function findSets(cards: readonly Card[]): Triple[] {
  const present = new Set(cards);
  const order = rising([...present]);
  const sets: Triple[] = [];
  for (const [index, a] of order.entries()) {
    for (let next = index + 1; next < order.length; next++) {
      const b = at(order, next);
      const c = thirdCard(a, b);
      if (c > b && present.has(c)) sets.push([a, b, c]);
    }
  }
  return sets;
}

/** The attributes in which a set's cards differ. There are 15 kinds of set. */
export type Kind = readonly Attribute[];

/** Any two of a set's cards are enough to tell its kind. */
export function kindOf([a, b]: readonly [Card, Card, ...Card[]]): Kind {
  return ATTRIBUTES.filter((attribute) => digitOf(a, attribute) !== digitOf(b, attribute));
}
