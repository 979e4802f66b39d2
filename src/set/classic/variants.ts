import { type Card, DECK, featuresOf } from '../card.ts';

export const VARIANT_NAMES = ['standard', 'junior', 'chain', 'ultra'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

export interface Variant {
  readonly title: string;
  readonly summary: string;
  readonly deck: readonly Card[];
  /** Three cards are a set; four are two pairs that the same card completes. */
  readonly claimSize: 3 | 4;
  /** After the first, each set uses exactly one card of the one before. */
  readonly chained: boolean;
}

const standard: Variant = {
  title: 'Classic',
  summary: 'All 81 cards, twelve at a time.',
  deck: DECK,
  claimSize: 3,
  chained: false,
};

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  standard,
  junior: {
    ...standard,
    title: 'Junior',
    summary: 'Only the 27 solid cards, so there is one thing less to check.',
    deck: DECK.filter((card) => featuresOf(card).fill === 'solid'),
  },
  chain: {
    ...standard,
    title: 'Chain',
    summary: 'After the first, each set uses exactly one card of the set before.',
    chained: true,
  },
  ultra: {
    ...standard,
    title: 'Ultra',
    summary: 'Find four cards: two pairs that the same card would complete.',
    claimSize: 4,
  },
};
