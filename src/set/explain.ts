import { at } from '../core/list.ts';
import { capitalised, listed } from '../core/words.ts';
import { ATTRIBUTES, type Attribute, attributeName, digitOf, VALUES } from './card.ts';
import { checkTriple, type Kind, type Triple } from './sets.ts';

export interface Reason {
  readonly attribute: Attribute;
  /** "Colour: two red, one green." */
  readonly text: string;
}

function twoAndOne(attribute: Attribute, pairDigit: number, oddDigit: number): string {
  const pair = at(VALUES[attribute], pairDigit);
  const odd = at(VALUES[attribute], oddDigit);
  if (attribute === 'number') return `two cards with ${pair}, one with ${odd}`;
  return `two ${pair}${attribute === 'shape' ? 's' : ''}, one ${odd}`;
}

/** Every reason why three different cards are not a set: none if they are one. */
export function whyNotASet(cards: Triple): Reason[] {
  checkTriple(cards);
  if (new Set(cards).size < 3) throw new RangeError('The three cards must be different.');
  return ATTRIBUTES.flatMap((attribute) => {
    const digits = cards.map((card) => digitOf(card, attribute));
    if (new Set(digits).size !== 2) return [];
    const odd = digits.findIndex((digit) => digits.indexOf(digit) === digits.lastIndexOf(digit));
    const split = twoAndOne(attribute, at(digits, (odd + 1) % 3), at(digits, odd));
    return [{ attribute, text: `${capitalised(attributeName(attribute))}: ${split}.` }];
  });
}

/** "same shape and fill, different number and colour". */
export function kindName(kind: Kind): string {
  const same = ATTRIBUTES.filter((attribute) => !kind.includes(attribute));
  if (same.length === 0) return 'different in every way';
  return `same ${listed(same.map(attributeName))}, different ${listed(kind.map(attributeName))}`;
}
