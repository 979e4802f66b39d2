import { at, sum } from '../../../../core/list.ts';
import { pick, type Random, shuffled } from '../../../../core/random.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type Card,
  cardWith,
  DECK,
  digitOf,
  thirdCard,
} from '../../../../set/card.ts';
import { type Kind, kindOf } from '../../../../set/sets.ts';
import { kindCode } from '../kinds.ts';
import type { Sight } from '../sight.ts';

export interface Question {
  readonly pair: readonly [Card, Card];
  /** Exactly one of them completes the pair. */
  readonly options: readonly Card[];
}

function changed(card: Card, attributes: readonly Attribute[], random: Random): Card {
  return cardWith(
    (name) => (digitOf(card, name) + (attributes.includes(name) ? 1 + random.below(2) : 0)) % 3,
  );
}

/**
 * Wrong options that are near misses of one another as well as of the answer. Were each one step
 * from the answer, the answer would be the card that looks most like the rest.
 */
function optionsAround(answer: Card, pair: readonly Card[], count: number, random: Random): Card[] {
  const options = new Set([answer]);
  while (options.size < count) {
    const near = changed(pick([...options], random), [pick(ATTRIBUTES, random)], random);
    if (!pair.includes(near)) options.add(near);
  }
  return shuffled([...options], random);
}

export function questionOf(kind: Kind, optionCount: number, random: Random): Question {
  const first = pick(DECK, random);
  const pair = [first, changed(first, kind, random)] as const;
  return { pair, options: optionsAround(thirdCard(...pair), pair, optionCount, random) };
}

const MISS_WEIGHT = 2;

/**
 * Draws a kind to practise. One that is seen half as readily comes up four times as often, and
 * each recent miss brings its kind up more.
 */
export function kindToPractise(
  sights: readonly Sight[],
  missed: readonly Question[],
  random: Random,
): Kind {
  const misses = missed.map(({ pair }) => kindCode(kindOf(pair)));
  const kinds = sights.map((sight) => at(sight.kinds, 0));
  const weights = sights.map(({ ease }, index) => {
    const code = kindCode(at(kinds, index));
    return 1 / ease ** 2 + MISS_WEIGHT * misses.filter((miss) => miss === code).length;
  });
  let left = random.fraction() * sum(weights);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return at(kinds, index);
  }
  return at(kinds, kinds.length - 1);
}
