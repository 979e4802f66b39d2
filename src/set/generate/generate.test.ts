import { describe, expect, it } from 'vitest';
import { allPatterns } from '../../../test/support/set-patterns.ts';
import { range, sum } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { type BoardOptions, difficultyOf, METHODS } from '../board.ts';
import { DECK } from '../card.ts';
import { findSets, isSet, rising, type Triple } from '../sets.ts';
import { generateBoard } from './generate.ts';
import { patternsIn } from './patterns.ts';
import { RARE_PATTERNS } from './rare-patterns.ts';
import { possibleDifficulties, possibleSetCounts } from './recipe.ts';

function deal(count: number, options: BoardOptions) {
  const random = seededRandom(JSON.stringify(options));
  return range(count).map(() => unwrap(generateBoard(options, random)));
}

/** Pearson's test against equal shares, or the shares given, at about four standard deviations. */
function expectSpread(outcomes: readonly unknown[], shares: readonly number[], kinds?: unknown[]) {
  const counts = new Map<unknown, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(shares.length);
  const chiSquared = sum(
    (kinds ?? [...counts.keys()]).map((kind, index) => {
      const expected = (outcomes.length * shares[index]!) / sum(shares);
      return (counts.get(kind)! - expected) ** 2 / expected;
    }),
  );
  const freedom = shares.length - 1;
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom) + 4);
}

const equal = (count: number) => range(count).map(() => 1);

describe.each(METHODS)('%s', (method) => {
  const boards = deal(300, { method });

  it('deals twelve different cards with exactly six sets', () => {
    for (const cards of boards) {
      expect([cards.length, new Set(cards).size, findSets(cards).length]).toEqual([12, 12, 6]);
    }
  });

  it('favours no card, and no place for the lowest card', () => {
    expectSpread(boards.flat(), equal(81));
    const places = boards.map((cards) => cards.indexOf(Math.min(...cards)));
    expectSpread(places, equal(12));
  });

  it('meets each difficulty', () => {
    for (const difficulty of possibleDifficulties(12, 6)) {
      const grades = deal(5, { method, difficulty }).map((cards) => difficultyOf(findSets(cards)));
      expect(new Set(grades)).toEqual(new Set([difficulty]));
    }
  });
});

describe('disjoint', () => {
  it('is what unshuffled means: three sets, then three cards that join two of them', () => {
    for (const cards of deal(300, { unshuffled: true })) {
      const firstSets = [0, 3, 6].map((start) => cards.slice(start, start + 3));
      expect(firstSets.every((set) => isSet(set as unknown as Triple))).toBe(true);
      const sets = findSets(cards);
      const setsOf = (card: number) => sets.filter((set) => set.includes(card));
      expect(new Set(cards.map((card) => setsOf(card).length))).toEqual(new Set([1, 2]));
      for (const added of cards.slice(9)) {
        const groups = setsOf(added).flatMap((set) =>
          set.map((c) => Math.floor(cards.indexOf(c) / 3)),
        );
        expect([groups.length, new Set(groups).size]).toEqual([3, 3]);
      }
    }
  });

  it('ends with a refusal, not a hang, when the numbers are not random', () => {
    const stuck = { below: () => 0, fraction: () => 0 };
    expect(() => unwrap(generateBoard({ cards: 3, sets: 0 }, stuck))).toThrow('not random');
    expect(findSets(unwrap(generateBoard({ method: 'disjoint' }, stuck)))).toHaveLength(6);
  });
});

describe('every size', () => {
  it('is dealt at every difficulty that it can have', () => {
    for (let cards = 3; cards <= 12; cards++) {
      for (const sets of possibleSetCounts(cards)) {
        for (const difficulty of [undefined, ...possibleDifficulties(cards, sets)]) {
          const [board] = deal(1, { cards, sets, difficulty });
          const found = findSets(board!);
          expect([new Set(board).size, found.length]).toEqual([cards, sets]);
          if (difficulty) expect(difficultyOf(found)).toBe(difficulty);
        }
      }
    }
  });

  it.each([
    [{ cards: 7, sets: 4 }, '7 cards can hold 0, 1, 2, 3 or 5 sets'],
    [{ cards: 9, sets: 7 }, '0, 1, 2, 3, 4, 5, 6, 8 or 12 sets'],
    [{ cards: 11, sets: 11 }, '9, 10, 12 or 13 sets'],
    [{ sets: 15 }, '13 or 14 sets'],
    [{ cards: 13 }, '3 to 12 cards, not 13'],
    [{ cards: 3.5 }, '3 to 12 cards'],
    [{ cards: 9, sets: 4, method: 'overlapping' }, 'only 12 cards with 6 sets'],
    [{ sets: 1, difficulty: 'medium' }, 'is easy or hard'],
    [{ sets: 0, difficulty: 'easy' }, 'has no difficulty'],
  ] as const)('refuses %j', (options, message) => {
    expect(generateBoard(options)).toMatchObject({
      refusal: { message: expect.stringContaining(message) },
    });
  });
});

describe('uniformity', () => {
  const FEWEST_RARE_SETS = [9, 9, 9, 9, 9, 9, 3, 5, 5, 6, 7, 8, 9];
  const patterns = allPatterns((cards) => FEWEST_RARE_SETS[cards]!);
  const sized = (cards: number, sets: number) =>
    patterns.filter((pattern) => pattern.cards.length === cards && pattern.sets === sets);

  it("agrees with Settergren's counts of twelve cards with 9 to 14 sets", () => {
    const counts = range(6).map((extra) => sum(sized(12, 9 + extra).map(({ boards }) => boards)));
    expect(counts).toEqual([8323838640, 2091005280, 160729920, 86346000, 21340800, 3032640]);
  });

  it('rests on a table that holds each rare pattern, with its true share', () => {
    const sizes = new Set(patterns.map(({ cards, sets }) => `${cards.length}/${sets}`));
    expect(new Set(Object.keys(RARE_PATTERNS))).toEqual(sizes);
    for (const [size, entry] of Object.entries(RARE_PATTERNS)) {
      const [cards, sets] = size.split('/').map(Number);
      expect(possibleSetCounts(cards!)).toContain(sets);
      const worked = sized(cards!, sets!);
      const stored = patternsIn(entry);
      const unit = sum(worked.map(({ boards }) => boards)) / sum(stored.map(({ share }) => share));
      expect(new Map(stored.map(({ cards, share }) => [cards.join(), share * unit]))).toEqual(
        new Map(worked.map(({ cards, boards }) => [cards.join(), boards])),
      );
    }
  });

  it('deals each of the 1,170 boards of nine cards with twelve sets equally often', () => {
    const boards = deal(12_000, { cards: 9, sets: 12 }).map((cards) => rising(cards).join());
    expectSpread(boards, equal(1170));
  });

  it('deals patterns in proportion to their boards', () => {
    const shapeOf = (cards: readonly number[]) => {
      const sets = findSets(cards);
      return rising(cards.map((card) => sets.filter((set) => set.includes(card)).length)).join();
    };
    const shares = new Map<string, number>();
    for (const { cards, boards } of sized(12, 13)) {
      shares.set(shapeOf(cards), (shares.get(shapeOf(cards)) ?? 0) + boards);
    }
    expectSpread(deal(1000, { sets: 13 }).map(shapeOf), [...shares.values()], [...shares.keys()]);
  });

  it('deals two sets in six cards, sharing a card or not, as often as counting says', () => {
    // 63,180 pairs of sets share a card, and the sixth is any of the 72 outside their plane.
    const sharing = 63_180 * 72;
    const boards = deal(2000, { cards: 6, sets: 2 });
    const usedCards = boards.map((cards) => new Set(findSets(cards).flat()).size);
    expectSpread(usedCards, [sharing, 5_068_440 - sharing], [5, 6]);
  });

  it("finds Settergren's shares of 0 to 6 sets among shuffled cards", () => {
    const published = [
      2284535476080, 10266579666720, 18459179294400, 19278240770880, 12746054337120, 5650817178240,
      1649199670560,
    ];
    const random = seededRandom('shares');
    const counts = range(20_000).map(() => {
      const cards = new Set<number>();
      while (cards.size < 12) cards.add(random.below(DECK.length));
      return findSets([...cards]).length;
    });
    const upToSix = counts.filter((count) => count <= 6);
    expectSpread(upToSix, published, range(7));
  });
});
