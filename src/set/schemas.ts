import * as v from 'valibot';
import { type Schema, wholeNumber } from '../core/schema.ts';
import { type Card, DECK } from './card.ts';

export const SEATS = { min: 1, max: 35 } as const;

export const seatsSchema: Schema<number> = wholeNumber(SEATS.min, SEATS.max);

export const cardsSchema: Schema<readonly Card[]> = v.pipe(
  v.array(wholeNumber(0, DECK.length - 1)),
  v.maxLength(DECK.length),
);
