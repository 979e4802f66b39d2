// What both games ask of a config or a move, before judging it.
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Schema, wholeNumber } from '../core/schema.ts';
import * as say from '../words/compiled/phrases/set/rules.ts';
import { areDistinctCards, type Card, DECK } from './card.ts';

export const SEATS = { min: 1, max: 35 } as const;

export const seatsSchema: Schema<number> = wholeNumber(SEATS.min, SEATS.max);

export const cardsSchema: Schema<readonly Card[]> = v.pipe(
  v.array(wholeNumber(0, DECK.length - 1)),
  v.maxLength(DECK.length),
);

/** Refuses what is no claim at all, as opposed to a wrong one. */
export function checkClaimSize(cards: readonly Card[], size: number): Result<null> {
  return cards.length === size && areDistinctCards(cards)
    ? ok(null)
    : refuse('claim-size', say.claimSize({ size }));
}
