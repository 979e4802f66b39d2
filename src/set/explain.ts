import { at } from '../core/list.ts';
import * as say from '../words/compiled/phrases/set/cards.ts';
import type { Phrase } from '../words/format.ts';
import { ATTRIBUTES, type Attribute, type Features, featuresOf } from './card.ts';
import { checkTriple, type Triple } from './sets.ts';

/** An attribute in which two cards are alike and the third is not. */
export interface Flaw {
  readonly attribute: Attribute;
  /** "Colour". */
  readonly heading: Phrase;
  /** "two red, one green". */
  readonly split: Phrase;
}

/** A flaw as a sentence: "Colour: two red, one green." */
export interface Reason extends Phrase {
  readonly attribute: Attribute;
}

const SPLITS: Readonly<Record<Attribute, (pair: Features, odd: Features) => Phrase>> = {
  number: (pair, odd) => say.numberSplit({ pair: pair.number, odd: odd.number }),
  shape: (pair, odd) => say.shapeSplit({ pair: pair.shape, odd: odd.shape }),
  color: (pair, odd) => say.colorSplit({ pair: pair.color, odd: odd.color }),
  fill: (pair, odd) => say.fillSplit({ pair: pair.fill, odd: odd.fill }),
};

export function flawsIn(cards: Triple): Flaw[] {
  const features = cards.map(featuresOf);
  return ATTRIBUTES.flatMap((attribute) => {
    const values = features.map((card) => card[attribute]);
    if (new Set(values).size !== 2) return [];
    const odd = values.findIndex((value) => values.indexOf(value) === values.lastIndexOf(value));
    const split = SPLITS[attribute](at(features, (odd + 1) % 3), at(features, odd));
    return [{ attribute, heading: say.attributeHeading({ attribute }), split }];
  });
}

/** Every reason why three different cards are not a set: none if they are one. */
export function whyNotASet(cards: Triple): Reason[] {
  checkTriple(cards);
  if (new Set(cards).size < 3) throw new RangeError('The three cards must be different.');
  return flawsIn(cards).map(({ attribute, ...parts }) => ({ attribute, ...say.reason(parts) }));
}
