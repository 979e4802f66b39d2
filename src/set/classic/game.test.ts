import { describe, expect, it } from 'vitest';
import { claim, dealt } from '../../../test/support/set-play.ts';
import { range } from '../../core/list.ts';
import { DECK, featuresOf, thirdCard } from '../card.ts';
import { choices, findSets, rising } from '../sets.ts';
import { findUltraSets } from './claims.ts';
import { setClassic } from './game.ts';
import { refill } from './layout.ts';
import type { ClassicConfig } from './types.ts';
import { mostSets, VARIANTS } from './variants.ts';

/** Sixteen cards without a set: those with no digit 2. */
const NO_SET = DECK.filter((card) => !card.toString(3).includes('2'));

function table(config: Partial<ClassicConfig>, top: readonly number[] = []) {
  const full = { seats: 2, variant: 'standard', ...config } as const;
  const deck = [...top, ...VARIANTS[full.variant].deck.filter((card) => !top.includes(card))];
  return dealt(setClassic, full, { deck });
}

describe('the table', () => {
  it('replaces a set in place', () => {
    const game = table({});
    game.act(0, claim(8, 0, 4));
    expect(game.view().layout.cards).toEqual([12, 1, 2, 3, 13, 5, 6, 7, 14, 9, 10, 11]);
    expect(game.view().deckCount).toBe(66);
  });

  it('gets three more only while there is no set', () => {
    expect(table({}).opening).toMatchObject([{ extra: 0, deckCount: 69 }]);
    expect(table({}, NO_SET).opening).toMatchObject([{ extra: 6, deckCount: 63 }]);
  });

  it('goes back to twelve by moving only cards that lie beyond twelve', () => {
    const { layout, deck } = refill(VARIANTS.standard, range(15), [1, 7, 13], [20, 21, 22]);
    expect(layout.cards).toEqual([0, 12, 2, 3, 4, 5, 6, 14, 8, 9, 10, 11]);
    expect(deck).toHaveLength(3);
  });

  it('moves nothing when the twelve that are left need three more', () => {
    const before = [78, 79, 80, ...NO_SET.slice(0, 12)];
    const { layout, extra } = refill(VARIANTS.standard, before, [78, 79, 80], [2, 5, 8, 11]);
    expect([layout.cards, extra]).toEqual([[2, 5, 8, ...NO_SET.slice(0, 12)], 3]);
  });

  it('gives away nothing of the deck', () => {
    const [one, other] = [range(12), [...range(12), 80, 79]].map((top) => table({}, top));
    expect([one!.opening, one!.view()]).toEqual([other!.opening, other!.view()]);
  });

  it('refuses a deal that is not the whole deck', () => {
    const { opening } = dealt(setClassic, { seats: 1, variant: 'junior' }, { deck: DECK });
    expect(opening).toBe('bad-deal');
    const repeating = dealt(
      setClassic,
      { seats: 1, variant: 'standard' },
      { deck: DECK.with(80, 0) },
    );
    expect(repeating.opening).toBe('bad-deal');
  });

  it('refuses a second deal, and a seat that is not there', () => {
    const game = table({});
    expect([game.dealAgain(), game.act(2, claim(0, 1, 2))]).toEqual(['dealt', 'no-such-seat']);
  });
});

describe('claims', () => {
  it('cost nothing when they come second', () => {
    const game = table({});
    game.act(0, claim(0, 1, 2));
    expect(game.act(1, claim(0, 4, 8))).toBe('too-late');
    expect(game.view().players[1]).toMatchObject({ mistakes: 0, lockedUntil: 0 });
    expect(game.act(1, claim(3, 4, 5))).toMatchObject([{ type: 'found', score: 1 }]);
  });

  it('lock out, for three seconds, only the player who was wrong', () => {
    const game = table({});
    expect(game.act(0, claim(0, 1, 3))).toMatchObject([{ type: 'wrong', lockMs: 3000 }]);
    game.wait(2999);
    expect(game.act(0, claim(0, 1, 2))).toBe('locked-out');
    expect(game.act(1, claim(3, 4, 5))).toMatchObject([{ type: 'found' }]);
    game.wait(1);
    expect(game.act(0, claim(0, 1, 2))).toMatchObject([{ type: 'found', elapsed: 3000 }]);
  });

  it('alone, lock nobody out, and can be hinted', () => {
    const game = table({ seats: 1 });
    game.act(0, claim(0, 1, 3));
    expect(game.act(0, { type: 'hint' })).toMatchObject([{ hint: { kind: ['fill'] } }]);
    game.act(0, claim(0, 1, 2));
    expect(game.view()).toMatchObject({
      hint: null,
      players: [{ score: 1, mistakes: 1, hints: 1 }],
    });
    expect(table({}).act(0, { type: 'hint' })).toBe('no-hints');
  });
});

describe('alone', () => {
  it('every mistake counts', () => {
    const game = table({ seats: 1 });
    for (const _ of range(3)) game.act(0, claim(0, 1, 3));
    expect(game.view().players[0]!.mistakes).toBe(3);
  });

  it.each([
    ['standard', [0, 1, 2]],
    ['ultra', [1, 2, 3]],
  ] as const)('%s is hinted with %j cards, until the game ends', (variant, shown) => {
    const game = table({ seats: 1, variant });
    const hint = () => game.act(0, { type: 'hint' });
    expect(range(3).map(() => hint() && game.view().hint?.cards.length)).toEqual(shown);
    expect(hint()).toBe('no-more-hints');
    game.wrapUp();
    expect(game.view().hint).toBeNull();
  });
});

describe('the end', () => {
  it('comes at the target', () => {
    const game = table({ target: 2 });
    game.act(1, claim(0, 1, 2));
    game.act(0, claim(3, 4, 5));
    expect(game.act(0, claim(6, 7, 8))).toMatchObject([{}, { type: 'ended', reason: 'target' }]);
    expect(game.status()).toEqual({ phase: 'over', winners: [0] });
  });

  it('gives a tie to whoever reached the score first, even in the same millisecond', () => {
    const game = table({});
    game.act(0, claim(0, 1, 2));
    game.act(1, claim(3, 4, 5));
    game.act(1, claim(6, 7, 8));
    game.act(0, claim(9, 10, 11));
    game.wrapUp();
    expect(game.status()).toEqual({ phase: 'over', winners: [1] });
  });
});

describe('variants', () => {
  it('Junior has the 27 solid cards', () => {
    const fills = VARIANTS.junior.deck.map((card) => featuresOf(card).fill);
    expect(fills).toEqual(range(27).map(() => 'solid'));
  });

  it('Chain takes exactly one card of the set before, and two from the table', () => {
    const game = table({ variant: 'chain' });
    game.act(0, claim(0, 1, 2));
    // Both were right until a moment ago, so neither is a mistake.
    expect(game.act(1, claim(0, 1, 2))).toBe('broken-chain');
    expect(game.act(1, claim(3, 4, 5))).toBe('broken-chain');
    expect(game.act(1, claim(0, 4, 8))).toMatchObject([{ type: 'found', deckCount: 64 }]);
    expect(game.view().layout).toEqual({
      cards: [12, 13, 14, 3, 15, 5, 6, 7, 16, 9, 10, 11],
      previous: [0, 4, 8],
    });
    expect(game.act(0, claim(1, 3, 8))).toBe('too-late');
  });

  it('Ultra takes two pairs with the same third, in any order, wherever that third is', () => {
    const game = table({ variant: 'ultra' });
    expect(game.act(0, claim(0, 1, 2))).toBe('claim-size');
    expect(thirdCard(0, 10)).toBe(20);
    expect(game.act(0, claim(0, 1, 9, 10))).toMatchObject([{ type: 'found', deckCount: 65 }]);
    expect(game.act(0, claim(3, 4, 5, 6))).toMatchObject([{ type: 'wrong' }]);
  });

  it('Ultra keeps a set pair by pair, however it was claimed', () => {
    const game = table({ variant: 'ultra' });
    game.act(0, claim(0, 1, 9, 10));
    expect(game.view().takes[0]!.cards).toEqual([0, 10, 1, 9]);
  });

  it('each has a highest target, and none may be above that of Chain', () => {
    expect(Object.values(VARIANTS).map(mostSets)).toEqual([27, 9, 40, 20]);
    const starts = (target: number) => setClassic.start({ seats: 1, variant: 'chain', target }).ok;
    expect([starts(40), starts(41)]).toEqual([true, false]);
  });

  it('finds every Ultra set', () => {
    const cards = [0, 5, 13, 22, 31, 38, 47, 52, 60, 66, 71, 79];
    const completesBoth = ([a, b, c, d]: number[]) =>
      DECK.some((third) => {
        const sets = findSets([...new Set([a!, b!, c!, d!, third])]);
        return sets.length === 2 && sets.every((set) => set.includes(third));
      });
    const expected = choices(cards, 4).filter(completesBoth);
    expect(expected.length).toBeGreaterThan(5);
    expect(new Set(findUltraSets(cards).map(rising))).toEqual(new Set(expected));
  });
});
