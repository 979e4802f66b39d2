import { describe, expect, test } from 'vitest';
import { scriptedGame } from '../../../../test/support/set-games.ts';
import { at, sum } from '../../../core/list.ts';
import { availableSets } from '../../../set/classic/claims.ts';
import { setClassic } from '../../../set/classic/game.ts';
import { VARIANT_NAMES, VARIANTS } from '../../../set/classic/variants.ts';
import { setPuzzle } from '../../../set/puzzle/game.ts';
import { searchesIn } from './timeline.ts';

/** The sets are 0 1 2, 0 3 6 and 1 3 8. */
const board = [0, 1, 2, 3, 6, 8];
const claim = (...cards: number[]) => ({ type: 'claim', cards }) as const;

describe('a puzzle', () => {
  test('gives each search its time, mistakes, hint and open sets', () => {
    const { ledger, act } = scriptedGame(setPuzzle, { seats: 1, board });
    act(2, claim(0, 1, 3));
    act(3, claim(6, 3, 0));
    act(1, claim(0, 3, 6));
    act(1, { type: 'hint' });
    act(6, claim(0, 1, 2));
    act(9, { type: 'give-up' });
    expect(searchesIn(ledger.snapshot(0))).toMatchObject([
      {
        finder: 0,
        ms: 5000,
        mistakes: 1,
        hinted: false,
        sets: [
          [0, 3, 6],
          [0, 1, 2],
          [1, 3, 8],
        ],
      },
      {
        finder: 0,
        ms: 8000,
        mistakes: 0,
        hinted: true,
        sets: [
          [0, 1, 2],
          [1, 3, 8],
        ],
      },
      { finder: null, ms: 9000, mistakes: 0, hinted: true, sets: [[1, 3, 8]] },
    ]);
  });

  test('shows a race only to those who have finished it', () => {
    const { ledger, act } = scriptedGame(setPuzzle, { seats: 2, board });
    act(1, claim(0, 1, 2), 0);
    act(1, claim(0, 1, 3), 0);
    for (const cards of ledger.state.sets) act(1, claim(...cards), 1);
    expect(searchesIn(ledger.snapshot(0))).toEqual([]);
    expect(searchesIn(ledger.snapshot(null))).toEqual([]);
    expect(searchesIn(ledger.snapshot(1))).toMatchObject(
      [3000, 1000, 1000].map((ms) => ({ finder: 1, ms, mistakes: 0 })),
    );
  });
});

describe('the classic game', () => {
  test.each(VARIANT_NAMES)('replays every table of %s with the sets that lay on it', (variant) => {
    const { ledger, act } = scriptedGame(setClassic, { seats: 2, variant });
    const played = [];
    while (!ledger.state.end) {
      const { layout } = ledger.state;
      const open = availableSets(VARIANTS[variant], layout);
      const taken = at(open, open.length - 1);
      played.push({ layout, open, taken, finder: played.length % 2 });
      expect(searchesIn(ledger.snapshot(0))).toEqual([]);
      act(played.length, claim(...taken.toReversed()), (played.length - 1) % 2);
    }
    const searches = searchesIn(ledger.snapshot(null));
    expect(searches).toHaveLength(played.length);
    expect(sum(searches.map(({ ms }) => ms))).toBe(ledger.state.end.elapsed);
    for (const [step, { layout, open, taken, finder }] of played.entries()) {
      const { sets, ...search } = at(searches, step);
      expect(search).toMatchObject({ layout, finder, ms: 1000 * (step + 1) });
      expect(at(sets, 0).toSorted()).toEqual(taken.toSorted());
      expect(sets.slice(1)).toEqual(open.slice(0, -1));
    }
  });

  test('ends on the last table when it is stopped, and a hint lasts for one table', () => {
    const { ledger, act, wrapUp } = scriptedGame(setClassic, { seats: 1, variant: 'standard' });
    const open = () => availableSets(VARIANTS.standard, ledger.state.layout);
    act(1, { type: 'hint' });
    act(1, claim(...at(open(), 0)));
    wrapUp(7);
    expect(searchesIn(ledger.snapshot(0))).toMatchObject([
      { finder: 0, ms: 2000, hinted: true },
      { finder: null, ms: 7000, hinted: false, sets: open() },
    ]);
  });
});
