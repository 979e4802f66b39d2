import type { Card } from '../card.ts';
import { availableSets } from './claims.ts';
import type { Layout } from './types.ts';
import type { Variant } from './variants.ts';

const TABLE_SIZE = 12;
const EXTRA_CARDS = 3;

/** This many cards always hold a set. */
export const MOST_ON_TABLE = 21;

interface Refilled {
  readonly layout: Layout;
  readonly deck: readonly Card[];
  /** How many cards were dealt beyond twelve because there was no set. */
  readonly extra: number;
}

/** New cards take the emptied places. Only cards beyond the table's new size move, to those left. */
function rearranged(before: readonly Card[], kept: readonly Card[], drawn: Card[]): Card[] {
  const size = kept.length + drawn.length;
  const incoming = [...drawn, ...before.slice(size).filter((card) => kept.includes(card))];
  const places = before
    .slice(0, size)
    .map((card) => (kept.includes(card) ? card : (incoming.shift() as Card)));
  return [...places, ...incoming];
}

/** The table once `taken` has left it: back up to twelve, and three more while there is no set. */
export function refill(
  variant: Variant,
  before: readonly Card[],
  taken: readonly Card[],
  deck: readonly Card[],
): Refilled {
  const kept = before.filter((card) => !taken.includes(card));
  const previous = variant.chained ? taken : [];
  const hasSet = (count: number): boolean =>
    availableSets(variant, { cards: [...kept, ...deck.slice(0, count)], previous }).length > 0;
  const usual = Math.max(0, TABLE_SIZE - kept.length);
  let count = usual;
  while (count < deck.length && !hasSet(count)) count += EXTRA_CARDS;
  const drawn = deck.slice(0, count);
  return {
    layout: { cards: rearranged(before, kept, drawn), previous },
    deck: deck.slice(count),
    extra: Math.max(0, drawn.length - usual),
  };
}
