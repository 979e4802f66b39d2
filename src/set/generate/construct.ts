import { type Random, shuffled } from '../../core/random.ts';
import { STANDARD } from '../board.ts';
import { type Card, DECK, thirdCard } from '../card.ts';
import { choices, findSets } from '../sets.ts';

/** The boards that one more step could make of this one, in the order to try them. */
type Steps = (board: Card[], stepsTaken: number, random: Random) => Iterable<Card[]>;

const FIRST_SETS = 3;

/** A start that needs more steps than this is hopeless, and a fresh one is quicker. */
const STEP_LIMIT = 200;

function unused(board: Card[], random: Random): Card[] {
  const cards = DECK.filter((card) => !board.includes(card));
  return shuffled(cards, random);
}

/** Adds two unused cards, and their third unless it is on the board already. */
function* withNewSet(board: Card[], random: Random): Iterable<Card[]> {
  const cards = unused(board, random);
  for (const [index, one] of cards.entries()) {
    for (const other of cards.slice(index + 1)) {
      yield [...new Set([...board, one, other, thirdCard(one, other)])];
    }
  }
}

/** Adds the missing third of two of the cards `among`. */
function withCompletedPair(board: Card[], among: Card[], random: Random): Card[][] {
  return shuffled(choices(among, 2), random)
    .map((pair) => thirdCard(...(pair as [Card, Card])))
    .filter((third) => !board.includes(third))
    .map((third) => [...board, third]);
}

/** Sets arise by accident, so each step is recounted: it must add one set and no more. */
const disjointSteps: Steps = function* (board, stepsTaken, random) {
  const sets = findSets(board);
  const isInOneSet = (card: Card): boolean => sets.filter((set) => set.includes(card)).length === 1;
  const isJoining = stepsTaken >= FIRST_SETS;
  const boards = isJoining
    ? withCompletedPair(board, board.slice(0, 3 * FIRST_SETS).filter(isInOneSet), random)
    : withNewSet(board, random);
  for (const next of boards) {
    const sharesNoCard = isJoining || next.length === board.length + 3;
    if (sharesNoCard && findSets(next).length === stepsTaken + 1) yield next;
  }
};

const overlappingSteps: Steps = (board, stepsTaken, random) => {
  if (stepsTaken < FIRST_SETS) return withNewSet(board, random);
  if (findSets(board).length < STANDARD.sets) return withCompletedPair(board, board, random);
  return unused(board, random).map((card) => [...board, card]);
};

/** One try at a board, in order of construction. It backs out of every dead end. */
export function construct(method: 'disjoint' | 'overlapping', random: Random): Card[] | null {
  const steps = method === 'disjoint' ? disjointSteps : overlappingSteps;
  let stepsLeft = STEP_LIMIT;
  const finish = (board: Card[], stepsTaken: number): Card[] | null => {
    const sets = findSets(board).length;
    if (sets > STANDARD.sets) return null;
    if (board.length === STANDARD.cards) return sets === STANDARD.sets ? board : null;
    for (const next of steps(board, stepsTaken, random)) {
      if (stepsLeft-- <= 0) break;
      const finished = finish(next, stepsTaken + 1);
      if (finished) return finished;
    }
    return null;
  };
  return finish([], 0);
}
