import { capitalised } from '../../../../core/words.ts';
import {
  ATTRIBUTES,
  type Attribute,
  attributeName,
  type Card,
  featuresOf,
  thirdCard,
} from '../../../../set/card.ts';

/** How one attribute decides the third card, and whether the card chosen obeys it. */
export interface Check {
  readonly name: string;
  readonly holds: boolean;
  readonly text: string;
}

/** The word as it follows "needs": "two", "ovals", "red". */
function wordFor(card: Card, attribute: Attribute): string {
  const value = featuresOf(card)[attribute];
  return attribute === 'shape' ? `${value}s` : value;
}

export function checksOf(pair: readonly [Card, Card], chosen: Card): Check[] {
  return ATTRIBUTES.map((attribute) => {
    const cards = [...pair, thirdCard(...pair), chosen];
    const [one, other, needed, given] = cards.map((card) => wordFor(card, attribute));
    const name = capitalised(attributeName(attribute));
    if (given === needed) {
      const text = one === other ? `all ${one}.` : `all different (${one}, ${other}, ${needed}).`;
      return { name, holds: true, text };
    }
    const seen = one === other ? `both ${one}` : `${one} and ${other}`;
    return { name, holds: false, text: `${seen}, so it needs ${needed}, not ${given}.` };
  });
}
