import { at, sum } from '../../core/list.ts';
import type { Random } from '../../core/random.ts';
import { type Card, DECK, thirdCard } from '../card.ts';
import { RARE_PATTERNS } from './rare-patterns.ts';
import type { Recipe } from './recipe.ts';
import { randomSymmetry } from './symmetry.ts';

/** One try at a board. */
export type Attempt = () => Card[] | null;

/** Deals at random and counts. Starting afresh is what keeps it uniform: backtracking would not. */
function byChance({ cards, sets }: Recipe, random: Random): Attempt {
  const deck = Uint8Array.from(DECK);
  /** For each card, how many pairs on the board it would complete. */
  const completes = new Uint8Array(deck.length);
  return () => {
    completes.fill(0);
    let count = 0;
    for (let dealt = 0; dealt < cards && count <= sets; dealt++) {
      const place = dealt + random.below(deck.length - dealt);
      const card = deck[place] as Card;
      deck[place] = deck[dealt] as Card;
      deck[dealt] = card;
      count += completes[card] as number;
      for (let earlier = 0; earlier < dealt; earlier++) {
        (completes[thirdCard(card, deck[earlier] as Card)] as number)++;
      }
    }
    return count === sets ? [...deck.subarray(0, cards)] : null;
  };
}

export function patternsIn(entry: string): { cards: Card[]; share: number }[] {
  return entry.split(' ').map((pattern) => {
    const [digits = '', share] = pattern.split(':');
    return { cards: (digits.match(/../g) ?? []).map(Number), share: Number(share) };
  });
}

/** Picks a pattern in proportion to its boards, then one of those boards. */
function byPattern(entry: string, random: Random): Attempt {
  const patterns = patternsIn(entry);
  const shares = sum(patterns.map(({ share }) => share));
  return () => {
    let ticket = random.below(shares);
    let index = 0;
    while (ticket >= at(patterns, index).share) ticket -= at(patterns, index++).share;
    const relabelled = randomSymmetry(random);
    return at(patterns, index).cards.map((card) => at(relabelled, card));
  };
}

/** Every board of the recipe's size is equally likely, however rare that size is. */
export function uniform(recipe: Recipe, random: Random): Attempt {
  const entry = RARE_PATTERNS[`${recipe.cards}/${recipe.sets}`];
  return entry ? byPattern(entry, random) : byChance(recipe, random);
}
