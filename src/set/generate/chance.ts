import { type Random, shuffled } from '../../core/random.ts';
import { STANDARD } from '../board.ts';
import { type Card, DECK, thirdCard } from '../card.ts';
import type { Recipe } from './recipe.ts';

/** One try at a board. */
export type Attempt = () => Card[] | null;

/** Deals at random and counts. Starting afresh is what keeps it uniform: backtracking would not. */
export function byChance({ cards, sets }: Pick<Recipe, 'cards' | 'sets'>, random: Random): Attempt {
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

/** What `generateBoard` deals when given no options, for a page that loads the others later. */
export function standardBoard(random: Random): Card[] {
  const attempt = byChance(STANDARD, random);
  for (;;) {
    const cards = attempt();
    if (cards) return shuffled(cards, random);
  }
}
